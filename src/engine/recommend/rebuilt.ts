import type { Field } from '../explain/field.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';

export const areAlike = (a: Json | undefined, b: Json | undefined): boolean =>
  (isObject(a) && isObject(b)) || (Array.isArray(a) && Array.isArray(b));

/** Items in the order of one side. One that only `other` has goes before the item that it precedes there. */
function inOrder<Side extends string>(items: Field<Side>[], order: Side, other: Side): Field<Side>[] {
  const byIndexIn = (side: Side) => (a: Field<Side>, b: Field<Side>) =>
    (a.indexIn(side) ?? items.length) - (b.indexIn(side) ?? items.length);
  const sorted = items.toSorted(byIndexIn(other));
  const places = new Map<Field<Side>, number>();
  let next = items.length;
  for (const item of sorted.toReversed()) {
    const own = item.indexIn(order);
    if (own !== undefined && item.indexIn(other) !== undefined) next = own;
    places.set(item, own ?? next - 0.5);
  }
  return sorted.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

/** A container made of what `decide` gives for each child. `order` is the side whose list items lead. */
export function rebuilt<Side extends string>(
  field: Field<Side>,
  order: Side,
  decide: (child: Field<Side>) => Json | undefined,
  other = order,
): Json {
  const isList = Array.isArray(field.values[order]);
  const decided = (isList ? inOrder(field.children, order, other) : field.children).flatMap((child) => {
    const value = decide(child);
    return value === undefined ? [] : [[child.selector, value] as const];
  });
  return isList ? decided.map(([, value]) => value) : (Object.fromEntries(decided) as JsonObject);
}
