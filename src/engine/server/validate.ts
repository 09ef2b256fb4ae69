import type { ResourceType } from '../schema/model.ts';
import { validateMetadata } from '../validation/metadata.ts';
import { startWrite, type Write } from '../validation/write.ts';
import type { JsonObject } from '../value/json.ts';
import { modelOf } from './model-of.ts';
import type { Subresource } from './request.ts';

/** Whether the kind's defaults and validation are modelled, beyond decoding and ownership. */
export const isModelled = (type: ResourceType): boolean =>
  type.origin !== 'schemaless' && modelOf(type).validate !== undefined;

/** The faults of one write, and what could not be checked. */
export function validate(
  object: JsonObject,
  old: JsonObject | undefined,
  type: ResourceType,
  subresource?: Subresource,
): Write {
  const write = startWrite(object, old, type);
  const model = modelOf(type);
  validateMetadata(write);
  (subresource === 'status' ? model.validateStatus : model.validate)?.(write);
  return write;
}
