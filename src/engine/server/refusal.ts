import type { Denial } from '../admission/plugin.ts';
import { groupOf } from '../schema/model.ts';
import type { Address } from '../value/path.ts';
import type { JsonObject } from '../value/json.ts';
import type { Conflict, PatchError, PatchErrorCode } from '../value/patch-error.ts';
import type { Target } from './request.ts';
import { formatFault, formatFieldPath, type Fault } from '../validation/faults.ts';

export interface Cause {
  code?: PatchErrorCode;
  message: string;
  address?: Address;
}

export interface RefusalDetails {
  /** What the server's message leaves out: the failed operation, the list without its key, the immutable field. */
  cause?: Cause;
  conflicts?: Conflict[];
  /** Field paths that failed validation, as the server writes them. */
  invalid?: string[];
  /** Every validation fault, or under `tolerateOldFaults` those that were let pass. */
  faults?: Fault[];
  /** The object that validation refused. */
  refused?: JsonObject;
  denial?: Denial;
  /** The cluster does not serve the kind in this version. */
  unserved?: boolean;
}

/** The server's "no": thrown inside a request, and a result outside it. */
export class Refusal extends Error {
  readonly code: number;
  readonly details: RefusalDetails;

  constructor(code: number, message: string, details: RefusalDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** The refusal that `run` threw, if it did. */
export function refusalOf(run: () => unknown): Refusal | undefined {
  try {
    run();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const causeOf = ({ code, message, path }: PatchError): Cause => ({ code, message, address: path });

const qualified = (name: string, { type }: Target) =>
  [name, groupOf(type.apiVersion)].filter(Boolean).join('.');

/** `deployments.apps "web"` */
export const resourceName = (target: Target) =>
  `${qualified(target.type.plural, target)} ${JSON.stringify(target.name)}`;

export const notFound = (target: Target) =>
  new Refusal(404, `${resourceName(target)} not found`, {
    cause: { message: 'There is no such object. Only a create or an apply makes one.' },
  });

export const staleVersion = (target: Target, sent: string, stored: string) =>
  new Refusal(
    409,
    `Operation cannot be fulfilled on ${resourceName(target)}: the object has been modified; please apply your changes to the latest version and try again`,
    {
      cause: {
        message: `The request carries \`resourceVersion\` ${sent}, and the object is at ${stored}.`,
        address: ['metadata', 'resourceVersion'],
      },
    },
  );

const MOST_LISTED = 100;

export function invalid(
  target: Target,
  faults: Fault[],
  refused?: JsonObject,
  noun = target.type.kind,
): Refusal {
  const texts = [...new Set(faults.slice(0, MOST_LISTED).map(formatFault))];
  const first = faults.find(({ advice }) => advice) ?? faults[0];
  const cause =
    first?.advice === undefined ? undefined : { message: first.advice, address: first.address ?? first.path };
  if (first?.serverError) return new Refusal(500, first.serverError, { faults, refused, cause });
  return new Refusal(
    422,
    `${target.type.model.isUngrouped ? noun : qualified(noun, target)} ${JSON.stringify(target.name)} is invalid: ${texts.length > 1 ? `[${texts.join(', ')}]` : texts[0]}`,
    { invalid: [...new Set(faults.map(({ path }) => formatFieldPath(path)))], faults, refused, cause },
  );
}

/** The server quotes the whole patched object where this has dots. */
export const invalidPatch = (reason: string, cause: Cause) =>
  new Refusal(422, ` "" is invalid: patch: Invalid value: "…": ${reason}`, { invalid: ['patch'], cause });
