import { appendAt, repeats } from '../value/collections.ts';
import type { Cursor } from '../value/trace.ts';
import { compareText, goValue } from '../value/go-text.ts';
import { jsonEqual, type Json, type JsonObject } from '../value/json.ts';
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

/** For each modified item, the index of its original if it has one. Kubernetes pairs duplicates from the end. */
function pairByKey(before: Json[], after: Json[]) {
  const unpaired = new Map<string, number[]>();
  before.forEach((key, index) => appendAt(unpaired, asText(key), index));
  const partners = after
    .toReversed()
    .map((key) => unpaired.get(asText(key))?.pop())
    .reverse();
  return { partners, leftOver: [...unpaired.values()].flat() };
}

function reportDuplicates(lists: Json[][], touched: Json[], mergeKey: string, at: Cursor): void {
  const repeated = new Set(lists.flatMap((keys) => keys.filter(repeats())));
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
  const keyed = (key: Json): JsonObject => ({ [mergeKey]: key });
  const entry = (key: Json, fields: JsonObject): JsonObject => ({ [mergeKey]: key, ...fields });
  const before = original.map(keyOf);
  const after = modified.map(keyOf);
  const sameOrder = jsonEqual(before, after);
  const pairing = sameOrder ? undefined : pairByKey(before, after);

  let items: JsonObject[] = [];
  for (let index = 0; index < modified.length; index++) {
    const item = modified[index] as JsonObject;
    const key = after[index] ?? null;
    const partner = pairing ? pairing.partners[index] : index;
    const here = at?.into({ keys: keyed(key) });
    if (partner !== undefined) {
      const changes = diffItems(original[partner] as JsonObject, item, here);
      if (changes) items.push(entry(key, changes));
    } else if (wanted.changes) {
      here?.report('add-item', { mergeKey });
      items.push(item);
    }
  }
  // Go's sort by key leaves equal keys in reverse.
  if (items.length > 1) items = inOrderOf(items.reverse(), keyOf, after);
  const gone = wanted.deletions && pairing ? pairing.leftOver.map((index) => before[index] ?? null) : [];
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
