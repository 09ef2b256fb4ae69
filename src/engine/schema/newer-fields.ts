import { isObject, type Json } from '../value/json.ts';
import { stringAt, type Path } from '../value/path.ts';
import { fieldSchema, type ResourceType, type Schema } from './model.ts';

function collectUnknown(value: Json, schema: Schema | undefined, path: (string | number)[], found: Path[]) {
  if (!schema) found.push([...path]);
  if (!schema || typeof value !== 'object' || schema.preserveUnknownFields) return;
  const depth = path.length;
  if (Array.isArray(value) && schema.items)
    for (let index = 0; index < value.length; index++) {
      path[depth] = index;
      collectUnknown(value[index] ?? null, schema.items, path, found);
    }
  if (isObject(value) && (schema.properties ?? schema.additionalProperties))
    for (const name in value) {
      path[depth] = name;
      collectUnknown(value[name] ?? null, fieldSchema(schema, name), path, found);
    }
  if (path.length > depth) path.pop();
}

/** The places in a value that its schema does not describe. */
export function unknownFields(value: Json, schema: Schema): Path[] {
  const found: Path[] = [];
  collectUnknown(value, schema, [], found);
  return found;
}

/** Decoding leaves such a field as it is. */
export const VERBATIM: Schema = { preserveUnknownFields: true, goPointer: true, goOmitEmpty: true };

/** Nothing is known of it, so its maps merge by key and its lists are replaced. */
const ANYTHING: Schema = { ...VERBATIM };
Object.assign(ANYTHING, { additionalProperties: ANYTHING });

function withField(schema: Schema | undefined, [step, ...rest]: Path): Schema {
  if (!schema || step === undefined) return schema ?? ANYTHING;
  if (typeof step === 'number') return { ...schema, items: withField(schema.items, rest) };
  if (!schema.properties)
    return { ...schema, additionalProperties: withField(schema.additionalProperties, rest) };
  return {
    ...schema,
    properties: new Map(schema.properties).set(step, withField(schema.properties.get(step), rest)),
  };
}

/** A cluster stores only fields that it knows. So the kind has every field of `live`, even if this version lacks it. */
export function withFieldsOf<Type extends ResourceType>(type: Type, live: Json | undefined): Type {
  const isSameVersion = (stringAt(live, ['apiVersion']) ?? type.apiVersion) === type.apiVersion;
  const newer = live && isSameVersion && type.origin === 'built-in' ? unknownFields(live, type.schema) : [];
  return newer.length > 0 ? { ...type, schema: newer.reduce(withField, type.schema) } : type;
}
