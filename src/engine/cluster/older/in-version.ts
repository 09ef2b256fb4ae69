import type { KindModel, ServedType } from '../../kinds/model.ts';
import { fieldSchema, type Schema } from '../../schema/model.ts';
import type { Write } from '../../validation/field.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { withValueAt, type Path } from '../../value/path.ts';
import { OLDER_SERVERS, type Limit, type OlderServer } from './table.ts';

/** A schema less some fields of its structs. Structs are shared and form cycles, so each is copied once. */
function withoutFields(root: Schema, lacking: Set<string>): Schema {
  const copies = new Map<Schema['properties'], Map<string, Schema>>();
  const fieldsOf = ({ properties, qualifiedName }: Schema) => {
    const known = copies.get(properties);
    if (known) return known;
    const fields = new Map<string, Schema>();
    copies.set(properties, fields);
    for (const [name, field] of properties ?? [])
      if (!lacking.has(`${qualifiedName}.${name}`)) fields.set(name, copy(field));
    return fields;
  };
  const copy = (schema: Schema): Schema => ({
    ...schema,
    properties: schema.properties && fieldsOf(schema),
    items: schema.items && copy(schema.items),
    additionalProperties: schema.additionalProperties && copy(schema.additionalProperties),
  });
  return copy(root);
}

interface Found {
  /** As the table names it. */
  field: string;
  path: Path;
  value: Json;
}

/** Every field that is set in a value. What is inside a field comes before it. */
function* fieldsIn(holder: Json | undefined, schema: Schema | undefined, at: Path = []): Generator<Found> {
  if (!schema) return;
  if (Array.isArray(holder))
    for (const [index, item] of holder.entries()) yield* fieldsIn(item, schema.items, [...at, index]);
  if (!isObject(holder)) return;
  for (const [name, value] of Object.entries(holder)) {
    const path = [...at, name];
    if (typeof value === 'object') yield* fieldsIn(value, fieldSchema(schema, name), path);
    yield { field: `${schema.qualifiedName}.${name}`, path, value };
  }
}

/** A field that the stored object uses already may stay. */
function droppingGated(
  { kind, schema, model }: ServedType,
  { drops, resets }: OlderServer,
): KindModel['prepare'] {
  const gatedIn = (object: Json | undefined) =>
    [...fieldsIn(object, schema)].filter(
      ({ field, value }) => drops[field]?.includes(kind) ?? (field in resets && resets[field] !== value),
    );
  return (sent, old, at, warnings) => {
    const inUse = new Set(gatedIn(old).map(({ field }) => field));
    let object = sent;
    for (const { field, path, value } of gatedIn(sent).filter((found) => !inUse.has(found.field))) {
      path.reduce((cursor, step) => cursor?.into(step), at)?.report('drop-gated', { removed: [value] });
      object = withValueAt(object, path, resets[field]);
    }
    return model.prepare?.(object, old, at, warnings) ?? object;
  };
}

const breaks = ({ values = [], pattern }: Limit, value: Json) =>
  pattern && typeof value === 'string'
    ? value !== '' && !new RegExp(`^(?:${pattern})$`).test(value)
    : values.some((refused) => jsonEqual(refused, value));

function refusedIn(object: Json | undefined, schema: Schema, { limits }: OlderServer) {
  return [...fieldsIn(object, schema)].flatMap(({ field, path, value }) => {
    const limit = limits[field];
    if (!limit) return [];
    const items = Array.isArray(value)
      ? value.map((item, index) => ({ path: [...path, index], value: item }))
      : [{ path, value }];
    return items.filter((item) => breaks(limit, item.value)).map((item) => ({ ...item, field, limit }));
  });
}

/** The older rule takes the place of today's for that field. A stored object that breaks it shows that it is relaxed. */
function checkLimits({ object, old, type, faults }: Write, server: OlderServer, version: string): void {
  const relaxed = new Set(refusedIn(old, type.schema, server).map(({ field }) => field));
  for (const { field, path, value, limit } of refusedIn(object, type.schema, server)) {
    if (relaxed.has(field)) continue;
    const today = faults.findIndex((fault) => jsonEqual([...(fault.address ?? fault.path)], [...path]));
    const advice = today < 0 ? `A newer Kubernetes than ${version} takes this value.` : undefined;
    faults[today < 0 ? faults.length : today] = {
      path: limit.blamesParent ? path.slice(0, -1) : path,
      address: path,
      value,
      type: limit.type,
      detail: limit.detail,
      advice,
    };
  }
}

/** A kind as an older server has it. One that `isDescribed` by the cluster's own OpenAPI keeps that schema. */
export function inVersion(type: ServedType, version: string, isDescribed: boolean): ServedType {
  const server = OLDER_SERVERS[version];
  const { apiVersion, kind, model } = type;
  if (server?.stillServes.includes(`${apiVersion} ${kind}`)) return { ...type, unserved: undefined };
  if (!server || type.origin !== 'built-in') return type;
  if (!isDescribed && server.lacksKinds.includes(`${apiVersion} ${kind}`)) {
    const message = `Kubernetes ${version} has no kind \`${kind}\` in \`${apiVersion}\`. It came with a later version.`;
    return { ...type, unserved: { message, address: ['apiVersion'] } };
  }
  const { validate } = model;
  return {
    ...type,
    schema: isDescribed ? type.schema : withoutFields(type.schema, new Set(server.lacksFields)),
    model: {
      ...model,
      prepare: droppingGated(type, server),
      validate:
        validate &&
        ((write) => {
          validate(write);
          checkLimits(write, server, version);
        }),
    },
  };
}
