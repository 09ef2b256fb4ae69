import { fieldSchema, type Schema } from '../schema/model.ts';
import type { Cursor } from '../value/trace.ts';
import { countKeys, getKey, isObject, jsonEqual, setKey, type Json, type JsonObject } from '../value/json.ts';
import { diffKeyedLists, diffScalarLists, type ListDiff, type Wanted } from './diff-lists.ts';
import { DELETE_FROM_LIST, RETAIN_KEYS, SET_ORDER } from './directives.ts';
import { holdObjects, merges, requireField, requireMergeKey, retainsKeys } from './rules.ts';

function diffMergingLists(
  original: Json[],
  modified: Json[],
  list: Schema,
  wanted: Wanted,
  at?: Cursor,
): ListDiff | undefined {
  if (original.length === 0) {
    if (modified.length === 0 || !wanted.changes) return undefined;
    at?.report('set');
    return { items: modified };
  }
  if (!holdObjects(original, modified, at)) return diffScalarLists(original, modified, wanted, at);
  const retains = retainsKeys(list);
  const diffItems = (before: JsonObject, after: JsonObject, item?: Cursor) =>
    diffMaps(before, after, list.items, retains, wanted, item);
  return diffKeyedLists(
    original as JsonObject[],
    modified as JsonObject[],
    requireMergeKey(list, at),
    wanted,
    diffItems,
    at,
  );
}

const losesField = (original: JsonObject, modified: JsonObject) =>
  Object.keys(original).some((key) => original[key] !== null && !Object.hasOwn(modified, key));

/** The patch between two maps, or nothing if they need none. */
export function diffMaps(
  original: JsonObject,
  modified: JsonObject,
  schema: Schema | undefined,
  retains: boolean,
  wanted: Wanted,
  at?: Cursor,
): JsonObject | undefined {
  let patch: JsonObject | undefined;
  let shared = 0;
  for (const key in modified) {
    const value = modified[key] ?? null;
    const old = getKey(original, key);
    if (old !== undefined) shared++;
    if (typeof value !== 'object' && old === value) continue;
    const here = at?.into(key);
    const bothMaps = isObject(old) && isObject(value);
    const bothLists = Array.isArray(old) && Array.isArray(value);
    if (bothMaps || bothLists) {
      // An unknown field is no obstacle as long as it has not changed.
      const field =
        fieldSchema(schema, key) ?? (jsonEqual(old, value) ? undefined : requireField(schema, key, here));
      if (!field) continue;
      if (bothMaps && field.patchStrategy !== 'replace') {
        const nested = diffMaps(old, value, field, retainsKeys(field), wanted, here);
        if (nested) setKey((patch ??= {}), key, nested);
        continue;
      }
      if (bothLists && merges(field)) {
        const lists = diffMergingLists(old, value, field, wanted, here);
        if (lists?.order?.length) (patch ??= {})[`${SET_ORDER}/${key}`] = lists.order;
        if (lists?.deleted?.length) (patch ??= {})[`${DELETE_FROM_LIST}/${key}`] = lists.deleted;
        if (lists?.items.length) setKey((patch ??= {}), key, lists.items);
        continue;
      }
    }
    // A map with the replace strategy is sent even when it has not changed.
    if (!wanted.changes || (!bothMaps && jsonEqual(old, value))) continue;
    here?.report(bothMaps ? 'replace-map' : bothLists ? 'replace-list' : value === null ? 'remove' : 'set');
    setKey((patch ??= {}), key, value);
  }
  if (wanted.deletions && countKeys(original) > shared) {
    for (const key in original) {
      if (Object.hasOwn(modified, key)) continue;
      at?.into(key).report('remove');
      setKey((patch ??= {}), key, null);
    }
  }
  if (!retains || !(patch || losesField(original, modified))) return patch;
  const retained = Object.keys(modified)
    .filter((key) => modified[key] !== null)
    .sort();
  if (retained.length === 0) return patch;
  at?.report('retain-keys');
  return { [RETAIN_KEYS]: retained, ...patch };
}
