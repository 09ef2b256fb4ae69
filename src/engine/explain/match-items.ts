import { itemKey } from '../apply/keys.ts';
import { applyKeys, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { formatAddress, type Selector } from '../value/path.ts';
import {
  canonicalJson,
  getKey,
  hasKeys,
  isObject,
  jsonEqual,
  type Json,
  type JsonObject,
} from '../value/json.ts';
import { appendAt } from '../value/collections.ts';
import { groupBy } from './grouping.ts';

/** One field's value and place on each side that has it. */
export interface Slot<Side extends string> {
  selector: Selector;
  values: Partial<Record<Side, Json>>;
  steps: Partial<Record<Side, string | number>>;
}

/** Only to explain a list that has no keys: nothing is ever merged by these. */
const TELLING_NAMES = ['name', 'key', 'type', 'id', 'host', 'path'];
const MOST_COMPARED = 2500;

function pick(item: JsonObject, names: readonly string[]): JsonObject {
  return Object.fromEntries(
    names.flatMap((name) => (Object.hasOwn(item, name) ? [[name, item[name] ?? null]] : [])),
  );
}

const tellingName = (item: JsonObject) =>
  TELLING_NAMES.find((name) => typeof getKey(item, name) === 'string');

/** Names each item of a list: by its keys, or by a telling name that no other has, or else by its position. */
function selectorsFor(list: Json[], keys: readonly string[] | undefined): Selector[] {
  const selectors = list.map((item, index): Selector => {
    if (typeof item !== 'object' || item === null) return { value: item };
    const picked = isObject(item) ? pick(item, keys?.length ? keys : [tellingName(item) ?? '']) : {};
    return hasKeys(picked) ? { keys: picked } : index;
  });
  if (keys?.length) return selectors;
  const named = [...selectors.entries()].filter(
    ([, selector]) => typeof selector === 'object' && 'keys' in selector,
  );
  const namesakes = groupBy(named, ([, selector]) => formatAddress([selector])).filter(
    ({ length }) => length > 1,
  );
  for (const [index] of namesakes.flat()) selectors[index] = index;
  return selectors;
}

/** Whether `whole` is `part` with nothing but fields added, as defaulting adds them. */
function holds(whole: Json | undefined, part: Json | undefined): boolean {
  if (Array.isArray(whole) && Array.isArray(part))
    return whole.length === part.length && part.every((item, index) => holds(whole[index], item));
  if (!isObject(whole) || !isObject(part)) return jsonEqual(whole, part);
  return Object.entries(part).every(([name, child]) => holds(getKey(whole, name), child));
}

const isFilledOut = (a: Json | undefined, b: Json | undefined) =>
  isObject(a) && isObject(b) && (holds(a, b) || holds(b, a));

function areAlike(a: Json | undefined, b: Json | undefined): boolean {
  if (!isObject(a) || !isObject(b) || tellingName(a) || tellingName(b)) return false;
  const shared = Object.keys(a).filter((name) => Object.hasOwn(b, name));
  const same = shared.filter(
    (name) => jsonEqual(a[name], b[name]) || (typeof a[name] === 'object' && typeof b[name] === 'object'),
  );
  return same.length * 2 > shared.length;
}

/** The ways to recognise an item, the surest first. */
function identities(schema: Schema | undefined): ((item: Json, side: string) => string | undefined)[] {
  const [keys, mergeKeys] = [applyKeys(schema), strategicKeys(schema)];
  if (!keys?.length) {
    return [
      canonicalJson,
      (item) =>
        isObject(item) && tellingName(item)
          ? canonicalJson(pick(item, [tellingName(item) ?? '']))
          : undefined,
    ];
  }
  const full = (item: Json) => itemKey(item, keys, schema?.items) ?? canonicalJson(item);
  if (!mergeKeys?.length || keys.length === 1) return [full];
  // A strategic patch names a port by its number alone.
  const isPartial = (item: Json, side: string) =>
    (side === 'patch' || side === 'order') && isObject(item) && keys.some((key) => !Object.hasOwn(item, key));
  return [
    full,
    (item, side) => (side === '' || isPartial(item, side) ? itemKey(item, mergeKeys, undefined) : undefined),
  ];
}

/** Matches the items of several versions of a list. Items that share a key are matched in order. */
export function matchItems<Side extends string>(
  lists: readonly [Side, Json[]][],
  schema: Schema | undefined,
): Slot<Side>[] {
  const keys = applyKeys(schema);
  const ways = identities(schema).map((identify) => ({ identify, slots: new Map<string, Slot<Side>[]>() }));
  const slots: Slot<Side>[] = [];
  const matched = new Map<Json[], (Slot<Side> | undefined)[]>();
  for (const [side, list] of lists) {
    const found = matched.get(list) ?? list.map((): Slot<Side> | undefined => undefined);
    matched.set(list, found);
    const put = (slot: Slot<Side> | undefined, index: number) => {
      if (!slot) return;
      found[index] = slot;
      slot.values[side] = list[index];
      slot.steps[side] = index;
    };
    found.forEach(put);
    const isFree = (slot: Slot<Side> | undefined) => slot?.steps[side] === undefined;
    const matchByKey = ({ identify, slots: known }: (typeof ways)[number]) => {
      const cursors = new Map<string, number>();
      list.forEach((item, index) => {
        const key = found[index] || known.size === 0 ? undefined : identify(item, side);
        if (key === undefined) return;
        const candidates = known.get(key) ?? [];
        let next = cursors.get(key) ?? 0;
        while (!isFree(candidates[next])) next++;
        cursors.set(key, next);
        put(candidates[next], index);
      });
    };
    const matchByLikeness = (isLike: typeof areAlike) => {
      const isShort = slots.length * list.length <= MOST_COMPARED;
      list.forEach((item, index) => {
        if (keys || found[index]) return;
        const comparable = [...slots.slice(index, index + 1), ...(isShort ? slots : [])];
        put(
          comparable.find(
            (slot) => isFree(slot) && isLike(item, Object.values<Json | undefined>(slot.values)[0]),
          ),
          index,
        );
      });
    };
    const [surest, ...others] = ways;
    if (surest) matchByKey(surest);
    matchByLikeness(isFilledOut);
    others.forEach(matchByKey);
    matchByLikeness(areAlike);

    const selectors = found.includes(undefined) ? selectorsFor(list, keys) : [];
    list.forEach((item, index) => {
      if (found[index]) return;
      const slot: Slot<Side> = { selector: selectors[index] ?? index, values: {}, steps: {} };
      slots.push(slot);
      put(slot, index);
      for (const { identify, slots: known } of ways) {
        const key = identify(item, '');
        if (key !== undefined) appendAt(known, key, slot);
      }
    });
  }
  return slots;
}
