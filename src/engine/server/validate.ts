import type { ServedType } from '../kinds/model.ts';
import { validateMetadata } from '../validation/metadata.ts';
import { startWrite, type Write } from '../validation/write.ts';
import type { JsonObject } from '../value/json.ts';
import type { Subresource } from './request.ts';

/** Whether the kind's defaults and validation are modelled, beyond decoding and ownership. */
export const isModelled = (type: ServedType): boolean =>
  type.origin !== 'schemaless' && type.model.validate !== undefined;

/** The faults of one write, and what could not be checked. */
export function validate(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ServedType,
  subresource?: Subresource,
): Write {
  const write = startWrite(object, old, type);
  const model = type.model;
  if (!subresource) model.validateFirst?.(write);
  if (write.faults.length > 0) return write;
  validateMetadata(write);
  (subresource === 'status' ? model.validateStatus : model.validate)?.(write);
  return write;
}
