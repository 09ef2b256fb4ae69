import { fieldSchema, type Schema } from '../schema/model.ts';
import { cursorFor, type Cursor } from '../value/trace.ts';
import { isObject, setKey, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, tooDeep, tooManyValues } from '../value/limits.ts';
import type { Path } from '../value/path.ts';
import { decodeTyped, type Decoded, type DecodeOptions } from '../decode/typed.ts';

export interface CustomDecodeOptions extends DecodeOptions {
  /** Apply leaves nulls in, so that validation then refuses them. */
  keepsNulls?: boolean;
}

/** A custom resource as its CRD shapes it: unknown fields and stray nulls go, and defaults come. */
export function decodeCustom(
  root: JsonObject,
  rootSchema: Schema,
  options: CustomDecodeOptions = {},
): Decoded {
  const unknown: Path[] = [];
  const path: (string | number)[] = [];
  let values = 0;

  function decodeMetadata(metadata: JsonObject, holder: Schema): Json {
    const wrapper: Schema = { type: 'object', properties: new Map([['metadata', holder]]) };
    const decoded = decodeTyped(
      { metadata },
      wrapper,
      {},
      {
        trace: path.length === 1 ? options.trace : undefined,
      },
    );
    for (const field of decoded.unknown) unknown.push([...path, ...field.slice(1)]);
    return decoded.object['metadata'] ?? {};
  }

  function child(step: string | number, value: Json, schema: Schema, preserves: boolean, at?: Cursor): Json {
    if (path.push(step) > LIMITS.nesting) throw tooDeep();
    if (++values > LIMITS.expandedValues) throw tooManyValues("The schema's defaults");
    const decoded = decode(value, schema, preserves, at?.into(step));
    path.pop();
    return decoded;
  }

  function decodeMap(value: JsonObject, schema: Schema, preserves: boolean, at?: Cursor): JsonObject {
    const object: JsonObject = {};
    for (const [name, written] of Object.entries(value)) {
      const field = fieldSchema(schema, name);
      if (!field && !preserves && !schema.closed) {
        unknown.push([...path, name]);
        at?.into(name).report('drop-unknown', { removed: [written] });
      } else if (
        written === null &&
        field &&
        !field.nullable &&
        field.default === undefined &&
        !options.keepsNulls
      ) {
        at?.into(name).report('drop-empty', { removed: [null] });
      } else {
        setKey(object, name, field ? child(name, written, field, false, at) : written);
      }
    }
    for (const [name, field] of schema.properties ?? []) {
      if (field.default === undefined || Object.hasOwn(object, name)) continue;
      at?.into(name).report('default');
      setKey(object, name, child(name, field.default, field, false));
    }
    return object;
  }

  function decode(written: Json, schema: Schema, inherited: boolean, at?: Cursor): Json {
    const isDefaulted = written === null && !schema.nullable && schema.default !== undefined;
    if (isDefaulted) at?.report('default');
    const value = isDefaulted ? (schema.default ?? null) : written;
    const preserves = inherited || schema.preserveUnknownFields === true;
    if (Array.isArray(value))
      return value.map((item, index) => child(index, item, schema.items ?? {}, preserves, at));
    if (!isObject(value)) return value;
    return schema.goName ? decodeMetadata(value, schema) : decodeMap(value, schema, preserves, at);
  }

  const object = decode(root, rootSchema, false, cursorFor(options.trace, 'server')) as JsonObject;
  return { object, stored: object, unknown };
}
