import {
  withValueAt,
  type Json,
  type JsonObject,
  type Path,
  type Schema,
} from '../../../src/engine/internal.ts';

/** These structs have so many rules between their fields that all of their rules are written by hand. */
const WRITTEN_BY_HAND =
  /\.(?:ObjectMeta|PodSpec|LabelSelector|NodeSelector|PersistentVolumeClaimSpec|Condition|CustomResourceDefinitionSpec)$/;

/** The key that probes use in a map. */
export const KEY = 'probe';

/** One struct, at one place in a kind. */
export interface Struct {
  path: Path;
  /** As the table writes it. */
  place: string;
  schema: Schema;
  parent?: Struct;
}

/** Something that holds one value: a field, an item of a list of scalars, or a key or value of a map. */
export interface Slot {
  struct: Struct;
  name: string;
  place: string;
  schema: Schema;
  /** The field's value that holds `value` in this slot. */
  wrap: (value: Json) => Json;
}

const join = (place: string, name: string) => (place ? `${place}.${name}` : name);

const fieldsOf = ({ schema, parent }: Struct) =>
  [...(schema.properties ?? [])].filter(
    ([name]) => parent || !['apiVersion', 'kind', 'metadata', 'status'].includes(name),
  );

/** Parents come before their children. */
export function structsIn(struct: Struct): Struct[] {
  if (!struct.schema.properties || WRITTEN_BY_HAND.test(struct.schema.qualifiedName ?? '')) return [];
  const children = fieldsOf(struct).map(([name, field]): Struct => {
    const [path, place] = [[...struct.path, name], join(struct.place, name)];
    if (field.items) return { path: [...path, 0], place: `${place}[]`, schema: field.items, parent: struct };
    if (!field.additionalProperties) return { path, place, schema: field, parent: struct };
    return { path: [...path, KEY], place: `${place}{}`, schema: field.additionalProperties, parent: struct };
  });
  return [struct, ...children.flatMap(structsIn)];
}

/** A value of the right type, and otherwise as plain as can be. */
export function sampleOf({
  type,
  format,
  items,
  additionalProperties,
  intOrString,
  properties,
}: Schema): Json {
  if (items) return [sampleOf(items)];
  if (additionalProperties) return { [KEY]: sampleOf(additionalProperties) };
  if (type === 'boolean') return true;
  if (type === 'integer' || type === 'number' || intOrString || format === 'quantity') return 1;
  if (properties || !type) return {};
  return format === 'byte' ? 'YQ==' : format ? '2020-01-01T00:00:00.000000Z' : 'a';
}

export function slotsOf(struct: Struct): Slot[] {
  return fieldsOf(struct).flatMap(([name, schema]) => {
    const { items, additionalProperties: values } = schema;
    const own: Slot = { struct, name, place: join(struct.place, name), schema, wrap: (value) => value };
    const inner = (mark: string, held: Schema, wrap: Slot['wrap']) => ({
      ...own,
      place: own.place + mark,
      schema: held,
      wrap,
    });
    if (items && !items.properties) return [own, inner('[]', items, (value) => [value])];
    if (!values) return [own];
    const key = inner('{key}', { type: 'string' }, (value) => ({ [value as string]: sampleOf(values) }));
    return values.properties ? [own, key] : [own, key, inner('{}', values, (value) => ({ [KEY]: value }))];
  });
}

/** A value for a slot; `undefined` leaves the field out. */
export type Setting = [slot: Slot, value: Json | undefined];

/** An object that has these settings, the structs around them, and nothing else. */
export const objectWith = (settings: Setting[]): JsonObject =>
  settings.reduce<JsonObject>(
    (object, [{ struct, name, wrap }, value]) =>
      withValueAt(object, [...struct.path, name], value === undefined ? null : wrap(value)),
    { metadata: { name: 'a' } },
  );

/** The two parts of the metadata whose rules differ by kind. */
export function metadataSlots(root: Struct): Slot[] {
  const struct = { path: ['metadata'], place: 'metadata', schema: {}, parent: root };
  const schema: Schema = { type: 'string' };
  return [
    { struct, name: 'name', place: 'metadata.name', schema, wrap: (value) => value },
    { struct, name: 'finalizers', place: 'metadata.finalizers[]', schema, wrap: (value) => [value] },
  ];
}
