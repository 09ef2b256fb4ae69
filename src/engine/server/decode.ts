import { decodeCustom, type CustomDecodeOptions } from '../custom/decode.ts';
import { decodeTyped, type Decoded } from '../decode/typed.ts';
import type { ResourceType } from '../schema/model.ts';
import type { JsonObject } from '../value/json.ts';
import { modelOf } from './model-of.ts';

export function decodeForWrite(
  value: JsonObject,
  type: ResourceType,
  options?: CustomDecodeOptions,
): Decoded {
  return type.origin === 'built-in'
    ? decodeTyped(value, type.schema, modelOf(type).defaults ?? {}, options)
    : decodeCustom(value, type.schema, options);
}

/** The object as the server would hold it. */
export function decodeObject(
  value: JsonObject,
  type: ResourceType,
  options?: CustomDecodeOptions,
): Pick<Decoded, 'object' | 'unknown'> {
  const { stored, unknown } = decodeForWrite(value, type, options);
  return { object: stored, unknown };
}
