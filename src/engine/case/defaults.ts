import type { ServedType } from '../kinds/model.ts';
import type { Schema } from '../schema/model.ts';
import { decodeObject } from '../server/hold.ts';
import { isObject, jsonEqual, setKey, type Json, type JsonObject } from '../value/json.ts';
import { childAt } from '../value/path.ts';

function withoutScalars(value: Json, schema: Schema | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => withoutScalars(item, schema?.items));
  if (!isObject(value) || !schema?.properties) return value;
  const fields = Object.entries(value).filter(([, child]) => typeof child === 'object');
  return Object.fromEntries(
    fields.map(([name, child]) => [name, withoutScalars(child, schema.properties?.get(name))]),
  );
}

/** `value` less the scalar fields for which `drops` holds, given the same field of `other`. */
function without(
  value: Json,
  other: Json | undefined,
  schema: Schema | undefined,
  drops: (own: Json, others: Json | undefined) => boolean,
): Json {
  if (Array.isArray(value))
    return value.map((item, index) => without(item, childAt(other, index), schema?.items, drops));
  if (!isObject(value) || !schema?.properties) return value;
  const kept: JsonObject = {};
  for (const [name, child] of Object.entries(value)) {
    if (typeof child === 'object')
      setKey(kept, name, without(child, childAt(other, name), schema.properties.get(name), drops));
    else if (!drops(child, childAt(other, name))) setKey(kept, name, child);
  }
  return kept;
}

/** A stored object less the fields that defaulting would fill in with the same value. */
export function withoutDefaults(object: JsonObject, type: ServedType): Json {
  const decode = (value: Json) => decodeObject(value as JsonObject, type);
  // A default can depend on its neighbours, so the first pass only finds out which fields have one.
  const skeleton = decode(withoutScalars(object, type.schema));
  const refilled = decode(without(object, skeleton, type.schema, (_, filled) => Boolean(filled)));
  const atDefault = without(refilled, skeleton, type.schema, (_, filled) => !filled);
  return without(object, atDefault, type.schema, jsonEqual);
}
