import type { ResourceType } from '../../schema/model.ts';
import type { JsonObject } from '../../value/json.ts';
import { decodeCustom, type CustomDecodeOptions } from './custom.ts';
import { decodeTyped, type Decoded } from './typed.ts';

export function decodeObject(
  value: JsonObject,
  { origin, schema }: ResourceType,
  options?: CustomDecodeOptions,
): Decoded {
  return origin === 'built-in' ? decodeTyped(value, schema, options) : decodeCustom(value, schema, options);
}
