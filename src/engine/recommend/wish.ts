import { isBookkeeping } from '../explain/bookkeeping.ts';
import { Field } from '../explain/field.ts';
import { applyKeys, strategicKeys } from '../schema/merging.ts';
import type { Schema } from '../schema/model.ts';
import { isDeletion } from '../strategic/directives.ts';
import { hasKeys, isObject, jsonEqual, withoutNulls, type Json, type JsonObject } from '../value/json.ts';

/**
 * What Modified stands for. `copy` is the whole object, so what it leaves out goes. `fragment` is only the
 * fields to set. `change` is what differs between Original and Modified.
 */
export type Reading = 'copy' | 'fragment' | 'change';

/** A container made of what `decide` gives for each child. `order` is the side whose list items lead. */
function rebuilt<Side extends string>(
  field: Field<Side>,
  order: Side,
  decide: (child: Field<Side>) => Json | undefined,
): Json {
  const placeOf = (child: Field<Side>) => child.indexIn(order) ?? Number.MAX_SAFE_INTEGER;
  const decided = field.children
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap((child) => {
      const value = decide(child);
      return value === undefined ? [] : [[child.selector, value] as const];
    });
  return Array.isArray(field.values[order])
    ? decided.map(([, value]) => value)
    : (Object.fromEntries(decided) as JsonObject);
}

const areAlike = (a: Json | undefined, b: Json | undefined) =>
  (isObject(a) && isObject(b)) || (Array.isArray(a) && Array.isArray(b));

function wished(field: Field<'live' | 'original' | 'modified'>, reading: Reading): Json | undefined {
  const { live, original, modified } = field.values;
  if (isBookkeeping(field) || jsonEqual(original, modified)) return live;
  if (modified === null || isDeletion(modified)) return undefined;
  // The server's own annotations outlive a copy that has none.
  if (modified === undefined && field.selector === 'annotations' && isObject(live)) {
    const kept = rebuilt(field, 'live', (child) => wished(child, reading)) as JsonObject;
    return hasKeys(kept) ? kept : undefined;
  }
  if (modified === undefined) return undefined;
  const isUntouched = jsonEqual(original, live);
  const isWholeList = Array.isArray(modified) && !(strategicKeys(field.schema) ?? applyKeys(field.schema));
  if (!areAlike(live, modified) || (isWholeList && reading === 'fragment')) return withoutNulls(modified);
  // Where nobody else wrote, the order is the user's too.
  return rebuilt(field, isUntouched ? 'modified' : 'live', (child) => wished(child, reading));
}

/** Live as the user would have it. */
export function wishedObject(
  { live, original, modified }: { live: JsonObject; original?: JsonObject; modified: JsonObject },
  reading: Reading,
  schema: Schema,
): JsonObject {
  const base = { copy: live, fragment: undefined, change: original }[reading];
  return wished(Field.root({ live, original: base, modified }, schema), reading) as JsonObject;
}

/** The wish, with Live's own value wherever the server would make the same of both: no default is sent, or removed. */
export function withoutIdleChanges(
  sides: { live: JsonObject; wish: JsonObject; stored: JsonObject },
  schema: Schema,
): JsonObject {
  const settle = (field: Field<keyof typeof sides>): Json | undefined => {
    const { live, wish, stored } = field.values;
    if (live !== undefined && jsonEqual(live, stored)) return live;
    return areAlike(live, wish) ? rebuilt(field, 'wish', settle) : wish;
  };
  return settle(Field.root(sides, schema)) as JsonObject;
}
