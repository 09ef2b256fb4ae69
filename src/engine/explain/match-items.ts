import { itemKey } from '../apply/keys.ts';
import { applyKeys, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import type { Selector } from '../value/address.ts';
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

function selectorFor(item: Json, index: number, keys: readonly string[] | undefined): Selector {
  if (typeof item !== 'object' || item === null) return { value: item };
  if (!isObject(item)) return index;
  const picked = pick(item, keys?.length ? keys : [tellingName(item) ?? '']);
  return hasKeys(picked) ? { keys: picked } : index;
}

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
    for (const { identify, slots: known } of ways) {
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
    }
    const comparable = !keys && slots.length * list.length <= MOST_COMPARED ? [...slots] : [];
    list.forEach((item, index) => {
      if (!found[index])
        put(
          comparable.find(
            (slot) => isFree(slot) && areAlike(item, Object.values<Json | undefined>(slot.values)[0]),
          ),
          index,
        );
      if (found[index]) return;
      const slot: Slot<Side> = { selector: selectorFor(item, index, keys), values: {}, steps: {} };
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
