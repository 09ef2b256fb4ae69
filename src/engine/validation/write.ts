import type { ResourceType } from '../schema/model.ts';
import type { Address } from '../value/address.ts';
import type { JsonObject } from '../value/json.ts';
import type { Fault } from './faults.ts';
import { Field } from './field.ts';

/** Something that a real server would have checked, and the model did not. */
export interface Unchecked {
  reason: string;
  address?: Address;
}

/** One write under review. Its objects are decoded and defaulted, so each field has its schema's type. */
export interface Write {
  readonly type: ResourceType;
  readonly object: JsonObject;
  /** What is stored, on an update. */
  readonly old: JsonObject | undefined;
  /** The object, as a field that knows `old` and adds to `faults`. */
  readonly root: Field;
  readonly faults: Fault[];
  readonly unchecked: Unchecked[];
}

export type Validator = (write: Write) => void;

export function startWrite(object: JsonObject, old: JsonObject | undefined, type: ResourceType): Write {
  const faults: Fault[] = [];
  return { type, object, old, root: new Field(object, { faults, old }), faults, unchecked: [] };
}
