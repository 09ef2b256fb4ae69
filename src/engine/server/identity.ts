import { invalidValue } from '../validation/faults.ts';
import { repeats } from '../value/collections.ts';
import type { Cursor } from '../value/trace.ts';
import { canonicalJson, type JsonObject } from '../value/json.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';
import { withMetadata } from './managers/entries.ts';
import { invalid, Refusal, resourceName, staleVersion } from './refusal.ts';
import type { Context, Request } from './request.ts';

const LONGEST_PREFIX = 58;
/** Stands in for the five characters that a real server picks at random. */
const PLACEHOLDER_SUFFIX = 'xxxxx';

/** A new object with the name that the server makes from `generateName`, if it has none. */
export function withGeneratedName(object: JsonObject, at?: Cursor): JsonObject {
  const prefix = stringAt(object, ['metadata', 'generateName']);
  if (!prefix || stringAt(object, ['metadata', 'name'])) return object;
  at?.into('metadata').into('name').report('allocate');
  return withMetadata(object, { name: prefix.slice(0, LONGEST_PREFIX) + PLACEHOLDER_SUFFIX });
}

/** Drops each owner reference that repeats an earlier one exactly. */
export function withoutRepeatedOwners(
  object: JsonObject,
  { warnings }: Context,
  isPatch: boolean,
): JsonObject {
  const owners = listAt(object, ['metadata', 'ownerReferences']);
  if (owners.length < 2) return object;
  const isRepeat = repeats<string>();
  const repeated = new Set(owners.filter((owner) => isRepeat(canonicalJson(owner))));
  if (repeated.size === 0) return object;
  warnings.push(
    `.metadata.ownerReferences contains duplicate entries${isPatch ? ' after mutating admission happens' : ''}; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${[...repeated].map((owner) => stringAt(owner, ['uid'])).join(', ')}`,
  );
  return withMetadata(object, { ownerReferences: owners.filter((owner) => !repeated.has(owner)) });
}

export function requireSameTarget(object: JsonObject, { name, namespace }: Context): void {
  const sentName = stringAt(object, ['metadata', 'name']) ?? '';
  const sentNamespace = stringAt(object, ['metadata', 'namespace']);
  if (namespace && sentNamespace && sentNamespace !== namespace) {
    const cause = {
      message: `The object is in the namespace \`${namespace}\`, and the request says \`${sentNamespace}\`.`,
      address: ['metadata', 'namespace'],
    };
    throw new Refusal(
      400,
      'the namespace of the provided object does not match the namespace sent on the request',
      { cause },
    );
  }
  if (sentName === name) return;
  const cause = {
    message: `The request goes to \`${name}\`, so \`metadata.name\` must be that. ${sentName ? 'An object cannot be renamed.' : 'This would leave it with no name: an update sends the whole object, and a patch may not remove the name.'}`,
    address: ['metadata', 'name'],
  };
  const message = sentName
    ? `the name of the object (${sentName}) does not match the name on the URL (${name})`
    : `the name of the object (${name} based on URL) was undeterminable: name must be provided`;
  throw new Refusal(400, message, { cause });
}

export function requireCurrent(
  sent: JsonObject,
  stored: JsonObject,
  request: Request,
  context: Context,
): void {
  const { resourceVersion, uid } = (objectAt(sent, ['metadata']) ?? {}) as Record<string, string | undefined>;
  const current = objectAt(stored, ['metadata']) as Record<string, string>;
  if (request.verb === 'update' && uid && uid !== current['uid']) {
    const detail = `StorageError: invalid object, Code: 4, AdditionalErrorMsg: Precondition failed: UID in precondition: ${uid}, UID in object meta: ${current['uid']}`;
    throw new Refusal(409, `Operation cannot be fulfilled on ${resourceName(context)}: ${detail}`);
  }
  if (resourceVersion && resourceVersion !== current['resourceVersion'])
    throw staleVersion(context, resourceVersion, current['resourceVersion'] ?? '');
  const { origin, model, kind } = context.type;
  const isBuiltIn = origin === 'built-in';
  if (resourceVersion || (isBuiltIn && !model.updateNeedsVersion) || request.subresource === 'scale') return;
  const advice = `${isBuiltIn ? `This ${kind}` : 'A custom resource'} can only be updated with the \`resourceVersion\` that was read.`;
  throw invalid(
    context,
    [{ ...invalidValue(['metadata', 'resourceVersion'], 0, 'must be specified for an update'), advice }],
    undefined,
    context.type.plural,
  );
}
