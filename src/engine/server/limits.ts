import { byteLength, compactJson } from '../text/format.ts';
import { checkLength, need } from '../validation/checks.ts';
import { formatFault } from '../validation/faults.ts';
import { faultsIn } from '../validation/field.ts';
import type { Json } from '../value/json.ts';
import { Refusal } from './refusal.ts';
import type { Context, Request } from './request.ts';

const MOST_REQUEST_BYTES = 3_145_728;
const MOST_STORED_BYTES = 1_572_864;
const LONGEST_MANAGER = 128;

/** The fewest bytes that the value can take as JSON. */
function leastSize(value: Json): number {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? value.length + 2 : String(value).length;
  let size = 1;
  if (Array.isArray(value)) for (const item of value) size += leastSize(item) + 1;
  else for (const key in value) size += key.length + leastSize(value[key] ?? null) + 4;
  return size;
}

/** The server stops reading a body at its limit, before it looks at anything in it. */
export function requireSmallEnough({ body }: Request, { unchecked }: Context): void {
  const least = leastSize(body);
  // No character takes more than six bytes, so only a body between these sizes has to be written out.
  const isClear = least * 6 < MOST_STORED_BYTES || least > MOST_REQUEST_BYTES;
  const size = isClear ? least : byteLength(compactJson(body));
  if (size > MOST_REQUEST_BYTES)
    throw new Refusal(413, `Request entity too large: limit is ${MOST_REQUEST_BYTES}`, {
      cause: {
        message: `The request is more than the 3 MiB of JSON that the server takes. Split the object.`,
      },
    });
  if (size > MOST_STORED_BYTES)
    unchecked.push({
      reason:
        'The request is larger than the 1.5 MiB that etcd takes by default, and the size as stored is not modelled.',
    });
}

const OPTIONS: Partial<Record<Request['verb'], string>> = {
  create: 'CreateOptions',
  update: 'UpdateOptions',
};

export function requireValidManager({ verb, manager }: Request): void {
  const [fault] = faultsIn({ fieldManager: manager }, (options) => {
    if (verb === 'apply') need(options.at('fieldManager'), 'is required for apply patch');
    checkLength(options.at('fieldManager'), LONGEST_MANAGER);
  });
  if (fault)
    throw new Refusal(
      422,
      `${OPTIONS[verb] ?? 'PatchOptions'}.meta.k8s.io "" is invalid: ${formatFault(fault)}`,
      { invalid: ['fieldManager'] },
    );
}
