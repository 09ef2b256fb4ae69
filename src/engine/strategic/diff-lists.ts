import type { Cursor } from '../value/cursor.ts';
import { compareText, goValue } from '../value/go-text.ts';
import { jsonEqual, setKey, type Json, type JsonObject } from '../value/json.ts';
import { PATCH } from './directives.ts';
import { mergeKeyOf } from './rules.ts';

/** Which entries a diff writes. A three-way patch takes deletions from one diff and changes from another. */
export interface Wanted {
  changes: boolean;
  deletions: boolean;
  order: boolean;
}

export interface ListDiff {
  items: Json[];
  deleted?: Json[];
  order?: Json[];
}

/** Kubernetes matches and sorts items by their keys as text: ports 100, 80, 9. */
const asText = (key: Json) => (typeof key === 'string' ? key : goValue(key));
const byText = (a: Json, b: Json) => compareText(asText(a), asText(b));

const DELETION = { [PATCH]: 'delete' };

/** Go sorts longer lists with an unstable algorithm, which pairs duplicates in ways that we do not follow. */
const LONGEST_STABLY_SORTED = 12;

/** Sorts entries by where their key first stands in `order`, which pulls duplicates together. */
function inOrderOf<T>(entries: T[], keyOf: (entry: T) => Json, order: Json[]): T[] {
  const firstAt = new Map<Json, number>();
  for (let index = order.length - 1; index >= 0; index--) firstAt.set(order[index] ?? null, index);
  return entries.sort((a, b) => (firstAt.get(keyOf(a)) ?? 0) - (firstAt.get(keyOf(b)) ?? 0));
}

export function diffScalarLists(original: Json[], modified: Json[], wanted: Wanted, at?: Cursor): ListDiff {
  const sorted = original.length > 1 ? original.toSorted(byText) : original;
  const unmatched = new Map<Json, number>();
  for (const value of original) unmatched.set(value, (unmatched.get(value) ?? 0) + 1);
  const added: Json[] = [];
  for (const value of modified) {
    const left = unmatched.get(value) ?? 0;
    if (left > 0) unmatched.set(value, left - 1);
    else if (wanted.changes) added.push(value);
  }
  const deleted = wanted.deletions
    ? sorted.filter((value, index) => unmatched.get(value) && value !== sorted[index - 1])
    : [];
  // Kubernetes has sorted the original in place by the time it asks whether the order changed.
  const reorders = wanted.order && (deleted.length > 0 || (wanted.changes && !jsonEqual(sorted, modified)));
  if (at) {
    for (const value of added) at.into({ value }).report('add-item');
    for (const value of deleted) at.into({ value }).report('delete-from-primitive-list');
    if (reorders) at.report('set-element-order');
  }
  return {
    items: added.length > 1 ? inOrderOf(added, (value) => value, modified) : added,
    deleted,
    order: reorders ? modified : undefined,
  };
}

/** For each key, where it last stands. For each place of a repeated key, the place before it, or -1. */
function indexKeys(keys: Json[]) {
  const last = new Map<string, number>();
  for (let index = 0; index < keys.length; index++) last.set(asText(keys[index] ?? null), index);
  if (last.size === keys.length) return { last };
  last.clear();
  const previous = keys.map((key, index) => {
    const earlier = last.get(asText(key)) ?? -1;
    last.set(asText(key), index);
    return earlier;
  });
  return { last, previous };
}

/** For each modified item, the index of its original, or -1. Kubernetes pairs duplicates from the end. */
function pairByKey(before: Json[], after: Json[]) {
  const { last, previous } = indexKeys(before);
  const partners = new Int32Array(after.length).fill(-1);
  const paired = new Uint8Array(before.length);
  let hasDuplicates = previous !== undefined;
  let neighbour = before.length - 1;
  for (let index = after.length - 1; index >= 0; index--) {
    const key = after[index] ?? null;
    // Most items keep their neighbours, which saves looking them up.
    const found = !previous && before[neighbour] === key ? neighbour : last.get(asText(key));
    if (found === undefined) last.set(asText(key), -1);
    else if (found < 0 || paired[found]) hasDuplicates = true;
    else {
      partners[index] = found;
      paired[found] = 1;
      neighbour = Math.max(found - 1, 0);
      if (previous) last.set(asText(key), previous[found] ?? -1);
    }
  }
  return { partners, paired, hasDuplicates };
}

function reportDuplicates(lists: Json[][], touched: Json[], mergeKey: string, at: Cursor): void {
  const repeated = new Set<Json>();
  for (const keys of lists) {
    const seen = new Set<Json>();
    for (const key of keys) (seen.has(key) ? repeated : seen).add(key);
  }
  const isLong = lists.some((keys) => keys.length > LONGEST_STABLY_SORTED);
  const changed = new Set(touched);
  for (const key of repeated) {
    const item = at.into({ keys: { [mergeKey]: key } });
    if (changed.has(key)) item.report('duplicate-merge-key', { mergeKey });
    if (isLong && !jsonEqual(lists[0], lists[1])) item.report('undetermined', { mergeKey });
  }
}

export function diffKeyedLists(
  original: JsonObject[],
  modified: JsonObject[],
  mergeKey: string,
  wanted: Wanted,
  diffItems: (before: JsonObject, after: JsonObject, at?: Cursor) => JsonObject | undefined,
  at?: Cursor,
): ListDiff | undefined {
  const keyOf = (item: Json) => mergeKeyOf(item, mergeKey, at);
  const keyed = (key: Json): JsonObject => {
    // Most lists go by name, and a literal is much quicker to make.
    if (mergeKey === 'name') return { name: key };
    const object: JsonObject = {};
    setKey(object, mergeKey, key);
    return object;
  };
  const entry = (key: Json, fields: JsonObject): JsonObject => {
    const object = keyed(key);
    for (const name in fields) setKey(object, name, fields[name] ?? null);
    return object;
  };
  const before = original.map(keyOf);
  const after = modified.map(keyOf);
  const sameOrder = jsonEqual(before, after);
  const pairing = sameOrder ? undefined : pairByKey(before, after);

  let items: JsonObject[] = [];
  for (let index = 0; index < modified.length; index++) {
    const item = modified[index] as JsonObject;
    const key = after[index] ?? null;
    const partner = pairing ? (pairing.partners[index] ?? -1) : index;
    const here = at?.into({ keys: keyed(key) });
    if (partner >= 0) {
      const changes = diffItems(original[partner] as JsonObject, item, here);
      if (changes) items.push(entry(key, changes));
    } else if (wanted.changes) {
      here?.report('add-item', { mergeKey });
      items.push(item);
    }
  }
  // Go's sort by key leaves equal keys in reverse.
  if (items.length > 1 && (pairing?.hasDuplicates ?? true)) items = inOrderOf(items.reverse(), keyOf, after);
  const gone = wanted.deletions && pairing ? before.filter((_, index) => !pairing.paired[index]) : [];
  for (const key of gone.sort(byText)) {
    at?.into({ keys: keyed(key) }).report('patch-delete', { mergeKey });
    items.push(entry(key, DELETION));
  }
  if (at) reportDuplicates([before, after], items.map(keyOf), mergeKey, at);
  const reorders = wanted.order && (items.length > 0 || (wanted.changes && !sameOrder));
  if (!reorders) return items.length > 0 ? { items } : undefined;
  at?.report('set-element-order', { mergeKey });
  return { items, order: after.map(keyed) };
}
