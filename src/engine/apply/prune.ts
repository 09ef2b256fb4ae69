import { applyKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import type { Cursor } from '../value/trace.ts';
import { isObject, setKey, type Json, type JsonObject } from '../value/json.ts';
import type { FieldSet } from './field-set.ts';
import { fieldKey, itemKeys, selectorOf } from './keys.ts';

/** What each manager holds at one place; the applier counts with its new set. */
type Holders = readonly FieldSet[];

function holdersOf(holders: Holders, key: string): Holders {
  const below: FieldSet[] = [];
  for (const holder of holders) {
    const child = holder.children?.get(key);
    if (child) below.push(child);
  }
  return below;
}

/** A declared field is held by whoever holds anything inside it. */
const holds = (set: FieldSet | undefined, declared: boolean) => set !== undefined && (declared || set.member);

/**
 * Whether a declared field holds nothing but empty merging lists, which no field set can name.
 * With `holders`, what nobody holds is taken out first.
 */
function isHollow(value: Json, schema: Schema | undefined, holders?: Holders): boolean {
  if (Array.isArray(value)) return value.length === 0 && applyKeys(schema) !== undefined;
  if (!isObject(value) || schema?.mapType === 'atomic') return false;
  let found = false;
  for (const name of Object.keys(value)) {
    const declared = schema?.properties?.get(name);
    const child = value[name] ?? null;
    const below = holders && holdersOf(holders, fieldKey(name));
    const stays = !below || below.some((set) => holds(set, declared !== undefined));
    if (declared && isHollow(child, declared, stays ? below : undefined)) found = true;
    else if (stays) return false;
  }
  return found;
}

/** The value without what the applier held before and nobody holds now. `undefined` if all of it goes. */
function pruneEntry(
  value: Json,
  schema: Schema | undefined,
  declared: boolean,
  last: FieldSet,
  holders: Holders,
  at?: Cursor,
): Json | undefined {
  const isHeld =
    holders.some((set) => holds(set, declared)) && !(declared && isHollow(value, schema, holders));
  if (isHeld || !holds(last, declared) || (declared && isHollow(value, schema)))
    return prune(value, schema, last, holders, at);
  at?.report('prune', { removed: [value] });
  return undefined;
}

/** Kubernetes rebuilds each map and list on the way to a field of the last apply, and an empty one comes out as null. */
export function prune(
  value: Json,
  schema: Schema | undefined,
  last: FieldSet,
  holders: Holders,
  at?: Cursor,
): Json {
  const before = last.children;
  if (!before || typeof value !== 'object' || value === null) return value;
  let changed = false;
  if (Array.isArray(value)) {
    const keys = applyKeys(schema);
    if (!keys) return value;
    const kept: Json[] = [];
    itemKeys(value, keys, schema?.items).forEach((key, index) => {
      const item = value[index] ?? null;
      const held = before.get(key);
      const rest = held
        ? pruneEntry(item, schema?.items, false, held, holdersOf(holders, key), at?.into(selectorOf(key)))
        : item;
      if (rest !== item) changed = true;
      if (rest !== undefined) kept.push(rest);
    });
    return !changed ? value : kept.length > 0 ? kept : null;
  }
  if (schema?.mapType === 'atomic') return value;
  const kept: JsonObject = {};
  let isEmpty = true;
  for (const name in value) {
    const key = fieldKey(name);
    const child = value[name] ?? null;
    const held = before.get(key);
    const declared = schema?.properties?.get(name);
    const rest = held
      ? pruneEntry(
          child,
          declared ?? schema?.additionalProperties,
          declared !== undefined,
          held,
          holdersOf(holders, key),
          at?.into(name),
        )
      : child;
    if (rest !== child) changed = true;
    if (rest === undefined) continue;
    setKey(kept, name, rest);
    isEmpty = false;
  }
  return !changed ? value : isEmpty ? null : kept;
}
