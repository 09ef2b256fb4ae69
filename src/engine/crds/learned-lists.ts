import { selectorOf } from '../apply/keys.ts';
import { applyKeys } from '../schema/merging.ts';
import type { ResourceType, Schema } from '../schema/model.ts';
import { appendAt } from '../value/collections.ts';
import { getKey, isObject, type Json, type JsonObject } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { listAt, objectAt, stringAt } from '../value/path.ts';

/** What one manager owns at one place, in FieldsV1. */
interface Claim {
  fields: JsonObject;
  isApplied: boolean;
}

const UNKNOWN: Schema = { preserveUnknownFields: true, nullable: true };

const below = (claims: Claim[], prefix: string) =>
  claims.flatMap(({ fields, isApplied }) =>
    Object.entries(fields).flatMap(([key, inner]) =>
      key.startsWith(prefix) && isObject(inner) ? [{ key, fields: inner, isApplied }] : [],
    ),
  );

function keyFieldsOf(key: string): JsonObject {
  const selector = attempt(() => selectorOf(key));
  return typeof selector === 'object' && !(selector instanceof PatchError) && 'keys' in selector
    ? selector.keys
    : {};
}

/** The fields that are, or lead to, a list whose items have owners. */
function learnFields(claims: Claim[]): Map<string, Schema> {
  const byName = new Map<string, Claim[]>();
  for (const claim of below(claims, 'f:')) appendAt(byName, claim.key.slice(2), claim);
  const fields = new Map<string, Schema>();
  for (const [name, inner] of byName) {
    const schema = learn(inner);
    if (schema) fields.set(name, schema);
  }
  return fields;
}

function learnKeyedList(items: (Claim & { key: string })[]): Schema | undefined {
  const properties = learnFields(items);
  const keys = new Set<string>();
  for (const { key, fields, isApplied } of items)
    for (const [name, value] of Object.entries(keyFieldsOf(key))) {
      keys.add(name);
      // Who applied an item and does not own a part of its key left that part to its default.
      if (isApplied && getKey(fields, '.') && !getKey(fields, `f:${name}`))
        properties.set(name, { ...UNKNOWN, default: value });
    }
  if (keys.size === 0) return undefined;
  return {
    ...UNKNOWN,
    type: 'array',
    listType: 'map',
    listMapKeys: [...keys],
    items: { ...UNKNOWN, properties },
  };
}

function learn(claims: Claim[]): Schema | undefined {
  const items = below(claims, 'k:');
  if (items.length > 0) return learnKeyedList(items);
  if (below(claims, 'v:').length > 0) return { ...UNKNOWN, type: 'array', listType: 'set', items: UNKNOWN };
  const properties = learnFields(claims);
  return properties.size > 0 ? { ...UNKNOWN, properties } : undefined;
}

/** Where the CRD is missing, managedFields still show which lists have keys and which are sets. */
export function withListsOf<Type extends ResourceType>(type: Type, live: Json | undefined): Type {
  if (type.origin !== 'schemaless') return type;
  const claims = listAt(live, ['metadata', 'managedFields']).map((entry) => ({
    fields: objectAt(entry, ['fieldsV1']) ?? {},
    isApplied: stringAt(entry, ['operation']) === 'Apply',
  }));
  const { properties: known = new Map<string, Schema>() } = type.schema;
  const learned = [...learnFields(claims)].filter(([name]) => !known.has(name));
  if (learned.length === 0) return type;
  return { ...type, schema: { ...type.schema, properties: new Map([...learned, ...known]) } };
}

function describeLists(schema: Schema, place: string): string[] {
  if (!schema.preserveUnknownFields) return [];
  const keys = applyKeys(schema);
  if (keys && schema.items) {
    const how = keys.length > 0 ? `is keyed by \`${keys.join('` and `')}\`` : 'is a set';
    return [`\`${place}\` ${how}`, ...describeLists(schema.items, `${place}[]`)];
  }
  return [...(schema.properties ?? [])].flatMap(([name, field]) =>
    describeLists(field, place ? `${place}.${name}` : name),
  );
}

const MOST_NAMED = 3;

/** What was learned of a kind with no CRD, and what is only assumed. */
export function describeAssumptions({ kind, schema }: ResourceType): string {
  const lists = describeLists(schema, '');
  const more = lists.length > MOST_NAMED ? [`and likewise for ${lists.length - MOST_NAMED} more`] : [];
  const named = [...lists.slice(0, MOST_NAMED), ...more].join('; ');
  const shown = named && ` Live's \`managedFields\` show that ${named}.`;
  return `\`${kind}\` has no CRD here.${shown} It is assumed that every ${named && 'other '}list is atomic, and that no field is pruned or defaulted. Paste its CRD for the real answer.`;
}
