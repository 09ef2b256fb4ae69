import { applyKeys } from '../schema/merging.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import { getKey, hasKeys, isObject, jsonEqual, type Json, type JsonObject } from '../value/json.ts';
import { fieldSet, LEAF, union, type FieldSet } from './field-set.ts';
import { fieldKey, itemKeys } from './keys.ts';

export interface Changes {
  /** Added or modified. */
  written: FieldSet | undefined;
  removed: FieldSet | undefined;
}

const WRITTEN: Changes = { written: LEAF, removed: undefined };
const REMOVED: Changes = { written: undefined, removed: LEAF };

/** The changes below one map or list. */
class Below {
  written: Map<string, FieldSet> | undefined;
  removed: Map<string, FieldSet> | undefined;

  add(key: string, changes: Changes | undefined): void {
    if (changes?.written) (this.written ??= new Map()).set(key, changes.written);
    if (changes?.removed) (this.removed ??= new Map()).set(key, changes.removed);
  }
}

function compareMaps(before: JsonObject, after: JsonObject, schema: Schema | undefined, below: Below): void {
  for (const name in after) {
    const old = getKey(before, name);
    if (old !== after[name]) below.add(fieldKey(name), compare(old, after[name], fieldSchema(schema, name)));
  }
  for (const name in before) {
    if (!Object.hasOwn(after, name))
      below.add(fieldKey(name), compare(before[name], undefined, fieldSchema(schema, name)));
  }
}

/** An item, or all the items that share its key. */
type Slot = { item: Json; others?: Json[] };

function byKey(list: Json[], keys: readonly string[], items: Schema | undefined): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  itemKeys(list, keys, items).forEach((key, index) => {
    const slot = slots.get(key);
    if (slot) (slot.others ??= []).push(list[index] ?? null);
    else slots.set(key, { item: list[index] ?? null });
  });
  return slots;
}

/** Items that share a key count as one leaf. */
function compareSlots(
  before: Slot | undefined,
  after: Slot | undefined,
  items: Schema | undefined,
): Changes | undefined {
  if (before?.others && after?.others)
    return jsonEqual(before.item, after.item) && jsonEqual(before.others, after.others) ? undefined : WRITTEN;
  if (before?.others)
    return { removed: LEAF, written: after && compare(undefined, after.item, items)?.written };
  if (after?.others)
    return { written: LEAF, removed: before && compare(before.item, undefined, items)?.removed };
  return compare(before?.item, after?.item, items);
}

const isGranular = (value: Json | undefined, schema: Schema | undefined) =>
  Array.isArray(value)
    ? value.length > 0 && applyKeys(schema) !== undefined
    : isObject(value) && schema?.mapType !== 'atomic' && hasKeys(value);

function compare(
  before: Json | undefined,
  after: Json | undefined,
  schema: Schema | undefined,
): Changes | undefined {
  if (before === after) return undefined;
  if (!isGranular(before, schema) && !isGranular(after, schema))
    return after === undefined ? REMOVED : jsonEqual(before, after) ? undefined : WRITTEN;
  const below = new Below();
  const keys = applyKeys(schema);
  if (keys && (Array.isArray(before) || Array.isArray(after))) {
    const old = byKey(Array.isArray(before) ? before : [], keys, schema?.items);
    const now = byKey(Array.isArray(after) ? after : [], keys, schema?.items);
    now.forEach((slot, key) => below.add(key, compareSlots(old.get(key), slot, schema?.items)));
    old.forEach((slot, key) => now.has(key) || below.add(key, compareSlots(slot, undefined, schema?.items)));
  } else {
    compareMaps(isObject(before) ? before : {}, isObject(after) ? after : {}, schema, below);
  }
  const changesType =
    (before ?? null) !== null && (after ?? null) !== null && isObject(before) !== isObject(after);
  const written = fieldSet(before === undefined || changesType, below.written);
  const removed = fieldSet(after === undefined, below.removed);
  return written || removed ? { written, removed } : undefined;
}

/** The fields in which two objects differ. */
export function compareObjects(before: Json, after: Json, schema: Schema): Changes {
  const changes = compare(before, after, schema);
  return {
    written: fieldSet(false, changes?.written?.children),
    removed: fieldSet(false, changes?.removed?.children),
  };
}

export const allChanged = ({ written, removed }: Changes) => union(written, removed);

function collect(value: Json, schema: Schema | undefined, isEntry: boolean): FieldSet | undefined {
  if (typeof value !== 'object' || value === null) return LEAF;
  const children = new Map<string, FieldSet>();
  if (isObject(value)) {
    if (schema?.mapType === 'atomic' || !hasKeys(value)) return LEAF;
    for (const name in value) {
      const declared = schema?.properties?.get(name);
      const child = collect(value[name] ?? null, declared ?? schema?.additionalProperties, !declared);
      if (child) children.set(fieldKey(name), child);
    }
    return fieldSet(isEntry, children);
  }
  const keys = applyKeys(schema);
  if (!keys) return LEAF;
  itemKeys(value, keys, schema?.items).forEach((key, index) => {
    children.set(
      key,
      children.has(key) ? LEAF : (collect(value[index] ?? null, schema?.items, true) ?? LEAF),
    );
  });
  return fieldSet(isEntry, children);
}

/** What applying a value claims: its leaves, its list items and its free-form map entries, but no declared field that merely holds them. */
export const fieldsOf = (value: Json, schema: Schema): FieldSet | undefined =>
  fieldSet(false, collect(value, schema, false)?.children);
