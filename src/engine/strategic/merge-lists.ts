import type { Schema } from '../schema/model.ts';
import type { Cursor } from '../value/trace.ts';
import { goValue } from '../value/go-text.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { isDeletion, PATCH, SET_ORDER, withoutPatchMarkers } from './directives.ts';
import { MergingList } from './merging-list.ts';
import { fault, holdObjects, mergeKeyOf, merges, requireMergeKey } from './rules.ts';

export type MergeItems = (stored: JsonObject, patch: JsonObject, at?: Cursor) => JsonObject;

const keyReader = ({ patchMergeKey }: Schema, at?: Cursor) =>
  patchMergeKey ? (item: Json) => mergeKeyOf(item, patchMergeKey, at) : (item: Json) => item;

export function unknownPatchType(holder: JsonObject, at?: Cursor) {
  const describe = (place: string) => `\`$patch\` in ${place} must be \`delete\` or \`replace\`.`;
  return fault(
    'invalid-directive',
    at,
    describe,
    `unknown patch type: ${goValue(holder[PATCH])} in map: ${goValue(holder)}`,
  );
}

/** Merges the items, and returns them with the patch's entries that have a say in the order. */
function mergeEntries(stored: Json[], patch: Json[], list: Schema, mergeItems: MergeItems, at?: Cursor) {
  const keyOf = keyReader(list, at);
  if (!holdObjects(stored, patch, at)) {
    const merging = new MergingList(stored, keyOf);
    merging.dropDuplicates();
    for (const value of patch) {
      at?.into({ value }).report(merging.find(value) === undefined ? 'add-item' : 'merge-item');
      if (merging.find(value) === undefined) merging.add(value, value);
    }
    return { merging, entries: patch };
  }
  const mergeKey = requireMergeKey(list, at);
  const itemAt = (key: Json) => at?.into({ keys: { [mergeKey]: key } });
  const replaces = (patch as JsonObject[]).some((entry) => entry[PATCH] === 'replace');
  // Stored items that are about to go need no keys.
  const merging = new MergingList(replaces ? [] : stored, keyOf);
  const entries: JsonObject[] = [];
  for (const entry of patch as JsonObject[]) {
    const directive = entry[PATCH];
    if (directive === undefined) entries.push(entry);
    else if (directive === 'delete') {
      const removed = merging.delete(keyOf(entry));
      itemAt(keyOf(entry))?.report('patch-delete', { mergeKey, removed });
      if (removed.length > 1) itemAt(keyOf(entry))?.report('duplicate-merge-key', { mergeKey, removed });
    } else if (directive === 'merge') {
      throw fault(
        'invalid-directive',
        at,
        (place) => `\`$patch: merge\` cannot be used in ${place}.`,
        'merging lists cannot yet be specified in the patch',
      );
    } else if (directive !== 'replace') throw unknownPatchType(entry, at);
  }
  if (replaces) {
    at?.report('patch-replace', { removed: [stored] });
    return { merging: new MergingList(entries, keyOf), entries: [], replaces };
  }
  for (const entry of entries) {
    const key = keyOf(entry);
    const index = merging.find(key);
    const here = itemAt(key);
    here?.report(index === undefined ? 'add-item' : 'merge-item', { mergeKey });
    if (index === undefined) {
      merging.add(key, entry);
      continue;
    }
    if (here && (merging.isShared(index) || index >= stored.length))
      here.report('duplicate-merge-key', { mergeKey });
    merging.items[index] = mergeItems(merging.items[index] as JsonObject, entry, here);
  }
  return { merging, entries };
}

export function mergeLists(
  stored: Json[],
  patch: Json[],
  list: Schema,
  mergeItems: MergeItems,
  at?: Cursor,
): Json[] {
  if (!merges(list)) {
    at?.report('replace-list', { removed: [stored] });
    return patch;
  }
  if (stored.length === 0 && patch.length === 0) return stored;
  const { merging, entries } = mergeEntries(stored, patch, list, mergeItems, at);
  merging.followPatch(entries);
  return merging.toList();
}

function requireSameOrder(patch: Json[], order: Json[], list: Schema, at?: Cursor): void {
  if (order.length === 0) return;
  const keyOf = keyReader(list, at);
  let position = 0;
  for (const entry of patch) {
    if (isDeletion(entry)) continue;
    if (isObject(entry) && PATCH in entry && position < order.length) continue;
    while (position < order.length && keyOf(order[position] ?? null) !== keyOf(entry)) position++;
    if (position++ < order.length) continue;
    const describe = (place: string) =>
      `The patch's items of ${place} must all be in its \`${SET_ORDER}\`, in the same order.`;
    throw fault(
      'order-mismatch',
      at,
      describe,
      `The order in patch list:\n${goValue(patch)}\n doesn't match ${SET_ORDER} list:\n${goValue(order)}\n`,
    );
  }
}

/** Merges a list that comes with a `$setElementOrder`. Either side may lack the list. */
export function mergeInOrder(
  stored: Json[] | undefined,
  patch: Json[] | undefined,
  order: Json[],
  list: Schema,
  mergeItems: MergeItems,
  at?: Cursor,
): Json[] | undefined {
  if (patch) requireSameOrder(patch, order, list, at);
  if (!stored && !patch) return undefined;
  at?.report('set-element-order', { mergeKey: list.patchMergeKey });
  const keyOf = keyReader(list, at);
  if (stored && patch && merges(list)) {
    const { merging, replaces } = mergeEntries(stored, patch, list, mergeItems, at);
    merging.followDirective(order);
    return replaces && order.length === 0 ? mergeLists(stored, patch, list, mergeItems) : merging.toList();
  }
  if (holdObjects(stored ?? [], patch ?? [], at)) requireMergeKey(list, at);
  if (patch) at?.report(stored ? 'replace-list' : 'set', { removed: stored && [stored] });
  const merging = new MergingList(
    patch && !stored ? (withoutPatchMarkers(patch) as Json[]) : (patch ?? stored ?? []),
    keyOf,
  );
  merging.followDirective(order);
  return merging.toList();
}
