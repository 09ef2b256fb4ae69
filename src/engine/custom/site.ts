import type { Node } from '../schema/node.ts';
import type { Field } from '../validation/field.ts';
import { canonicalJson, countKeys, isObject, jsonEqual, type Json } from '../value/json.ts';
import { childAt } from '../value/path.ts';

/** A value of the object with its schema, and the stored value that the server pairs it with. */
export interface Site {
  readonly node: Node;
  readonly value: Json;
  readonly old: Json | undefined;
  readonly field: Field;
  readonly parent?: Site;
}

/** The key fields that an item of a `map` list has. */
export const keyFieldsOf = (item: Json, keys: string[]): Json =>
  Object.fromEntries(
    keys.toSorted().flatMap((key) => {
      const value = childAt(item, key);
      return value === undefined ? [] : [[key, value]];
    }),
  );

/** Only the items of a `map` list can be told again after a change. */
function oldItemsOf({ node: { listKeys }, old }: Site): (item: Json) => Json | undefined {
  if (!listKeys || !Array.isArray(old)) return () => undefined;
  const keyOf = (item: Json) => canonicalJson(keyFieldsOf(item, listKeys));
  const stored = new Map(old.toReversed().map((item) => [keyOf(item), item]));
  return (item) =>
    listKeys.every((key) => childAt(item, key) !== undefined) ? stored.get(keyOf(item)) : undefined;
}

/** The items and fields that the schema describes. */
export function childrenOf(parent: Site): Site[] {
  const { node, value, old, field } = parent;
  const { items } = node;
  if (Array.isArray(value) && items) {
    const oldOf = oldItemsOf(parent);
    return value.map((item, index) => ({
      node: items,
      value: item,
      old: oldOf(item),
      field: field.at(index),
      parent,
    }));
  }
  return Object.entries(isObject(value) ? value : {}).flatMap(([name, child]) => {
    const described = node.field(name);
    if (!described) return [];
    return {
      node: described,
      value: child,
      old: childAt(old, name),
      field: node.property(name) ? field.at(name) : field.key(name),
      parent,
    };
  });
}

/** Each site before those inside it. */
export function* sitesIn(site: Site): Generator<Site> {
  yield site;
  for (const child of childrenOf(site)) yield* sitesIn(child);
}

/**
 * Whether an update may keep this value though it is invalid ("ratcheting"). The server compares by the schema,
 * so a `map` list may be reordered, and an object with a field that the schema does not describe never passes.
 */
export function isKept(site: Site): boolean {
  const { node, value, old } = site;
  const hasKeptChildren = (count: number) => {
    const children = childrenOf(site);
    return children.length === count && children.every(isKept);
  };
  if (isObject(value))
    return isObject(old) && countKeys(old) === countKeys(value) && hasKeptChildren(countKeys(value));
  if (Array.isArray(value) && node.listKeys)
    return Array.isArray(old) && old.length === value.length && hasKeptChildren(value.length);
  return jsonEqual(value, old);
}
