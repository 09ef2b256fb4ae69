import { isObject, type Json } from '../value/json.ts';
import { stringAt, type Path } from '../value/path.ts';
import { fieldSchema, type ResourceType, type Schema } from './model.ts';

/** The places in a value that its schema does not describe. */
export function unknownFields(
  value: Json,
  schema: Schema,
  path: (string | number)[] = [],
  found: Path[] = [],
): Path[] {
  if (schema.preserveUnknownFields) return found;
  const visit = (step: string | number, child: Json, described: Schema | undefined) => {
    if (!described) found.push([...path, step]);
    if (!described || typeof child !== 'object') return;
    path.push(step);
    unknownFields(child, described, path, found);
    path.pop();
  };
  if (Array.isArray(value) && schema.items) value.forEach((item, index) => visit(index, item, schema.items));
  if (isObject(value) && (schema.properties ?? schema.additionalProperties))
    for (const name in value) visit(name, value[name] ?? null, fieldSchema(schema, name));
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
