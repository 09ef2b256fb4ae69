import table from './built-in.generated.json' with { type: 'json' };
import type { ResourceType, Schema } from './model.ts';

/*
 * The table is written by `npm run schemas`. A field's type reads like Go: `[]T` is a list, `{}T` a map,
 * a leading `*` a pointer, and a closing `!` marks a field that Go writes even when it is empty.
 */
type Field = string | [type: string, markers: Schema];
type Struct = { fields: Record<string, Field> } & Schema;

const { version, kinds } = table;
const structs = table.types as unknown as Record<string, Struct>;

export const KUBERNETES_VERSION: string = version;

const LEAVES: Record<string, Schema> = {
  string: { type: 'string' },
  boolean: { type: 'boolean' },
  int32: { type: 'integer', format: 'int32' },
  int64: { type: 'integer', format: 'int64' },
  double: { type: 'number' },
  byte: { type: 'string', format: 'byte' },
  Time: { type: 'string', format: 'date-time' },
  MicroTime: { type: 'string', format: 'micro-time' },
  Quantity: { format: 'quantity' },
  IntOrString: { intOrString: true },
  RawExtension: { preserveUnknownFields: true, mapType: 'atomic', goName: 'RawExtension' },
  FieldsV1: { type: 'object', preserveUnknownFields: true },
  Empty: { type: 'object', properties: new Map() },
  any: { preserveUnknownFields: true },
};

/** Every schema gets the same keys in the same order, which keeps the engine's reads of them fast. */
const BLANK: Schema = {
  type: undefined,
  properties: undefined,
  additionalProperties: undefined,
  items: undefined,
  patchStrategy: undefined,
  patchMergeKey: undefined,
  listType: undefined,
  listMapKeys: undefined,
  mapType: undefined,
  default: undefined,
  format: undefined,
  intOrString: undefined,
  preserveUnknownFields: undefined,
  goName: undefined,
  qualifiedName: undefined,
  goPointer: undefined,
  goOmitEmpty: undefined,
};
const schemaWith = (...parts: Schema[]): Schema => Object.assign({ ...BLANK }, ...parts);

const ZERO = { string: '', integer: 0, number: 0, boolean: false, object: undefined, array: undefined };

function fieldOf(field: Field): Schema {
  const [written, markers] = typeof field === 'string' ? [field, {}] : field;
  const [goPointer, goOmitEmpty] = [written.startsWith('*'), !written.endsWith('!')];
  const type = namedSchema(written.replace(/^\*|!$/g, ''));
  // A list key that Go always writes counts as its zero value when an apply leaves it out.
  const hasZero = !goPointer && !goOmitEmpty && (!type.format || type.type === 'integer');
  return schemaWith(
    type,
    { goPointer, goOmitEmpty, default: hasZero && type.type ? ZERO[type.type] : undefined },
    markers,
  );
}

const made = new Map<string, Schema>();

/** A type of the table, such as `meta.v1.ObjectMeta`. */
export function namedSchema(name: string): Schema {
  if (name.startsWith('[]')) return schemaWith({ type: 'array', items: namedSchema(name.slice(2)) });
  if (name.startsWith('{}'))
    return schemaWith({ type: 'object', additionalProperties: namedSchema(name.slice(2)) });
  const known = made.get(name);
  if (known) return known;
  const struct = Object.hasOwn(LEAVES, name) ? undefined : structs[name];
  if (!struct) return schemaWith(LEAVES[name] ?? {});
  const properties = new Map<string, Schema>();
  const { fields, ...markers } = struct;
  const schema = schemaWith(markers, {
    type: 'object',
    properties,
    goName: name.split('.').at(-1),
    qualifiedName: name,
  });
  made.set(name, schema);
  for (const [key, field] of Object.entries(fields)) properties.set(key, fieldOf(field));
  return schema;
}

export const builtInKinds = (): readonly {
  apiVersion: string;
  kind: string;
  plural: string;
  shortNames: string[];
}[] => kinds;

const types = new Map<string, ResourceType>();

export function builtInType(apiVersion: string, kind: string): ResourceType | undefined {
  const known = types.get(kind);
  if (known?.apiVersion === apiVersion) return known;
  const row = kinds.find((candidate) => candidate.kind === kind && candidate.apiVersion === apiVersion);
  if (!row) return undefined;
  const subresources: string[] = row.subresources;
  const type: ResourceType = {
    apiVersion,
    kind,
    plural: row.plural,
    namespaced: row.namespaced,
    origin: 'built-in',
    hasStatus: subresources.includes('status'),
    scale: subresources.includes('scale')
      ? { specReplicas: 'spec.replicas', statusReplicas: 'status.replicas' }
      : undefined,
    schema: namedSchema(row.type),
  };
  types.set(kind, type);
  return type;
}

export const builtInSchema = (apiVersion: string, kind: string): Schema | undefined =>
  builtInType(apiVersion, kind)?.schema;
