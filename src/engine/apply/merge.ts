import { applyKeys } from '../schema/merging.ts';
import { fieldSchema, type Schema } from '../schema/model.ts';
import type { Cursor } from '../value/trace.ts';
import { getKey, hasKeys, isObject, jsonEqual, setKey, type Json, type JsonObject } from '../value/json.ts';
import { itemKeys, selectorOf } from './keys.ts';

function mergeMaps(
  live: JsonObject,
  applied: JsonObject,
  schema: Schema | undefined,
  at?: Cursor,
): JsonObject {
  let result = live;
  for (const name in applied) {
    const old = getKey(live, name);
    const merged = mergeApplied(old, applied[name] ?? null, fieldSchema(schema, name), at?.into(name));
    if (merged === old) continue;
    if (result === live) result = { ...live };
    setKey(result, name, merged);
  }
  return result;
}

const DUPLICATED = -1;

/** Applied items come in the applied order. Each other item stays where it was among the live items around it. */
function mergeLists(
  live: Json[],
  applied: Json[],
  keys: readonly string[],
  items: Schema | undefined,
  at?: Cursor,
): Json[] {
  const liveKeys = itemKeys(live, keys, items);
  const appliedKeys = itemKeys(applied, keys, items);
  const liveIndex = new Map<string, number>();
  liveKeys.forEach((key, index) => liveIndex.set(key, liveIndex.has(key) ? DUPLICATED : index));
  const appliedIndex = new Map<string, number>();
  appliedKeys.forEach((key, index) => appliedIndex.set(key, index));
  const shared = appliedKeys.filter((key) => liveIndex.has(key));
  const result: Json[] = [];
  let position = 0;
  let next = 0;
  let nextShared = 0;
  const takeApplied = () => {
    const key = appliedKeys[next] ?? '';
    const index = liveIndex.get(key);
    const here = at?.into(selectorOf(key));
    here?.report(index === undefined ? 'add-item' : 'merge-item', { mergeKey: keys.join(', ') || undefined });
    // Live items that share the key all give way to the one that is applied.
    result.push(
      index === undefined || index === DUPLICATED
        ? (applied[next] ?? null)
        : mergeApplied(live[index], applied[next] ?? null, items, here),
    );
    if (shared[nextShared] === key) nextShared++;
    next++;
  };
  while (position < live.length || next < applied.length) {
    const key = liveKeys[position];
    const wantedAt = key === undefined ? undefined : appliedIndex.get(key);
    if (key === undefined) takeApplied();
    else if (wantedAt === undefined) result.push(live[position++] ?? null);
    else if (wantedAt !== next && nextShared < shared.length && shared[nextShared] !== key) position++;
    else {
      if (wantedAt <= next) position++;
      if (next < applied.length) takeApplied();
    }
  }
  return result.length === live.length && result.every((item, index) => item === live[index]) ? live : result;
}

/** Lays an applied value over the live one. Nothing is removed here: a null over a map or list with content changes nothing. */
export function mergeApplied(
  live: Json | undefined,
  applied: Json,
  schema: Schema | undefined,
  at?: Cursor,
): Json {
  if (live === applied) return live;
  if (isObject(live) && schema?.mapType !== 'atomic') {
    if (isObject(applied)) return mergeMaps(live, applied, schema, at);
    if (applied === null && hasKeys(live)) return live;
  }
  const keys = Array.isArray(live) && live.length > 0 ? applyKeys(schema) : undefined;
  if (keys && Array.isArray(live)) {
    if (Array.isArray(applied)) return mergeLists(live, applied, keys, schema?.items, at);
    if (applied === null) return live;
  }
  if (live !== undefined && jsonEqual(live, applied)) return live;
  at?.report(Array.isArray(live) ? 'replace-list' : isObject(live) ? 'replace-map' : 'set', {
    removed: live === undefined ? [] : [live],
  });
  return applied;
}
