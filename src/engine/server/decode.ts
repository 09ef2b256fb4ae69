import { decodeCustom, type CustomDecodeOptions } from '../custom/decode.ts';
import { decodeTyped, type Decoded } from '../decode/typed.ts';
import type { ServedType } from '../kinds/model.ts';
import type { JsonObject } from '../value/json.ts';

export function decodeForWrite(value: JsonObject, type: ServedType, options?: CustomDecodeOptions): Decoded {
  return type.origin === 'built-in'
    ? decodeTyped(value, type.schema, type.model.defaults ?? {}, { parts: type.parts, ...options })
    : decodeCustom(value, type.schema, options);
}

/** The object as the server would hold it. */
export function decodeObject(
  value: JsonObject,
  type: ServedType,
  options?: CustomDecodeOptions,
): Pick<Decoded, 'object' | 'unknown'> {
  const { stored, unknown } = decodeForWrite(value, type, options);
  return { object: stored, unknown };
}
