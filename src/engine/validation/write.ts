import type { ResourceType } from '../schema/model.ts';
import type { JsonObject } from '../value/json.ts';
import type { PartSource } from '../value/part.ts';
import type { Unchecked } from '../value/unchecked.ts';
import type { Fault } from './faults.ts';
import { Field } from './field.ts';

/** One write under review. Its objects are decoded and defaulted, so each field has its schema's type. */
export interface Write {
  readonly type: ResourceType & { readonly parts: PartSource };
  readonly object: JsonObject;
  /** What is stored, on an update. */
  readonly old: JsonObject | undefined;
  /** The object, as a field that knows `old` and adds to `faults`. */
  readonly root: Field;
  readonly faults: Fault[];
  readonly unchecked: Unchecked[];
  /** What validation itself remarks, whether or not the write passes. */
  readonly warnings: string[];
}

export type Validator = (write: Write) => void;

export function startWrite(object: JsonObject, old: JsonObject | undefined, type: Write['type']): Write {
  const [faults, unchecked]: [Fault[], Unchecked[]] = [[], []];
  const root = new Field(object, { faults, unchecked, old });
  return { type, object, old, root, faults, unchecked, warnings: [] };
}
