import type { Cluster } from '../cluster/cluster.ts';
import type { Write } from '../cluster/objects.ts';
import type { ServedType } from '../kinds/model.ts';
import { groupOf } from '../schema/model.ts';
import { stringAt, type Address } from '../value/path.ts';
import type { Cursor, Unchecked } from '../value/trace.ts';
import type { Json, JsonObject } from '../value/json.ts';

/** One request, as admission sees it. */
export interface Admission {
  operation: 'CREATE' | 'UPDATE' | 'DELETE';
  type: ServedType;
  name: string;
  namespace: string;
  subresource?: string;
  dryRun: boolean;
  /** Decoded and defaulted; `null` for a delete. */
  object: JsonObject | null;
  old: JsonObject | null;
  /** All that a plug-in knows beside the request. Reads are recorded, so that a plan knows what to run again. */
  cluster: Cluster;
  /** For the trace: report what a plug-in adds as a `default`. */
  at?: Cursor;
  warn(warning: string): void;
  notChecked(gap: Unchecked): void;
  /** Stores another object if the request succeeds. */
  store(write: Write): void;
}

export interface Plugin {
  /** Runs before validation. It gives the changed object, or nothing. Either half may throw `Denied`. */
  mutate?(admission: Admission): JsonObject | undefined;
  /** Runs on an object that is valid. */
  validate?(admission: Admission): void;
}

/** Who refused, and for what, for the findings. */
export interface Denial {
  /** The server's name for it, such as `PodSecurity`. */
  plugin: string;
  /** The object whose rule it is, or that is missing. */
  guard?: { kind: string; name: string };
  /** The fields at fault. */
  addresses?: Address[];
  /** For those of them that the guard allows only one value. */
  required?: { address: Address; value: Json }[];
}

export class Denied extends Error {
  readonly code: number;
  readonly denial: Denial;

  constructor(code: number, message: string, denial: Denial) {
    super(message);
    this.code = code;
    this.denial = denial;
  }
}

/** `pods "web" is forbidden: …` */
export function forbidden(admission: Admission, reason: string, denial: Denial): Denied {
  const { type, object } = admission;
  const name = admission.name || (stringAt(object, ['metadata', 'generateName']) ?? '');
  const resource = [type.plural, groupOf(type.apiVersion)].filter(Boolean).join('.');
  return new Denied(403, `${resource}${name && ` ${JSON.stringify(name)}`} is forbidden: ${reason}`, denial);
}
