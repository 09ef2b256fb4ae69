import { fieldSchema, type Schema } from '../schema/model.ts';
import type { Address } from '../value/path.ts';
import { canonicalJson, getKey, isObject, type Json } from '../value/json.ts';
import { DELETE_FROM_LIST, PATCH, RETAIN_KEYS } from './directives.ts';
import { mergeKeyOf, merges } from './rules.ts';

function firstOf<T>(entries: Iterable<T>, find: (entry: T) => Address | undefined): Address | undefined {
  for (const entry of entries) {
    const found = find(entry);
    if (found) return found;
  }
  return undefined;
}

function listConflict(
  mine: Json[],
  theirs: Json[],
  list: Schema | undefined,
  address: Address,
): Address | undefined {
  const mergeKey = list?.patchMergeKey;
  if (list && merges(list)) {
    if (!mergeKey) return undefined;
    const byKey = (items: Json[]) => new Map(items.map((item) => [mergeKeyOf(item, mergeKey), item]));
    const others = byKey(theirs);
    return firstOf(byKey(mine), ([key, item]) =>
      findConflict(item, others.get(key), list.items, [...address, { keys: { [mergeKey]: key } }]),
    );
  }
  if (mine.length !== theirs.length) return address;
  if (mine.some(isObject))
    return firstOf(mine.entries(), ([index, item]) =>
      findConflict(item, theirs[index], list?.items, [...address, index]),
    );
  const members = (values: Json[]) => String([...new Set(values.map(canonicalJson))].sort());
  return members(mine) === members(theirs) ? undefined : address;
}

/** The first field that two patches both touch, and disagree about. */
export function findConflict(
  mine: Json,
  theirs: Json | undefined,
  schema: Schema | undefined,
  address: Address = [],
): Address | undefined {
  if (theirs === undefined) return undefined;
  if (Array.isArray(mine) && Array.isArray(theirs)) return listConflict(mine, theirs, schema, address);
  if (!isObject(mine) || !isObject(theirs)) return mine === theirs ? undefined : address;
  if (mine[PATCH] !== theirs[PATCH]) return address;
  if (schema?.patchStrategy === 'replace') return undefined;
  return firstOf(Object.entries(mine), ([key, value]) => {
    if (key === PATCH || key === RETAIN_KEYS) return undefined;
    // Kubernetes looks this directive up as if it were a field, and so fails whatever the two lists hold.
    if (key.startsWith(DELETE_FROM_LIST) && key in theirs)
      return [...address, key.slice(DELETE_FROM_LIST.length + 1)];
    return findConflict(value, getKey(theirs, key), fieldSchema(schema, key), [...address, key]);
  });
}
