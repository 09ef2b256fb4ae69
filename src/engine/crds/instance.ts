import type { Node } from '../schema/node.ts';
import type { Field } from '../validation/field.ts';
import { canonicalJson, countKeys, isObject, jsonEqual, type Json } from '../value/json.ts';
import { childAt } from '../value/path.ts';
import type { Unchecked } from '../value/trace.ts';
import { Meter, Undecided } from '../cel/runtime.ts';
import { CEL, RE2 } from '../cel/parts.ts';
import type { PartSource } from '../value/part.ts';

/** JSON Schema's word for a value that is checked. It comes with its schema, and the stored value that the server pairs it with. */
export interface Instance {
  readonly node: Node;
  readonly value: Json;
  readonly old: Json | undefined;
  readonly field: Field;
  readonly parent?: Instance;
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
function oldItemsOf({ node: { listKeys }, old }: Instance): (item: Json) => Json | undefined {
  if (!listKeys || !Array.isArray(old)) return () => undefined;
  const keyOf = (item: Json) => canonicalJson(keyFieldsOf(item, listKeys));
  const stored = new Map(old.toReversed().map((item) => [keyOf(item), item]));
  return (item) =>
    listKeys.every((key) => childAt(item, key) !== undefined) ? stored.get(keyOf(item)) : undefined;
}

/** The items and fields that the schema describes. */
export function childrenOf(parent: Instance): Instance[] {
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

/** Each instance before those inside it. */
export function* instancesIn(instance: Instance): Generator<Instance> {
  yield instance;
  for (const child of childrenOf(instance)) yield* instancesIn(child);
}

/**
 * Whether an update may keep this value though it is invalid ("ratcheting"). The server compares by the schema,
 * so a `map` list may be reordered, and an object with a field that the schema does not describe never passes.
 */
export function isKept(instance: Instance): boolean {
  const { node, value, old } = instance;
  const hasKeptChildren = (count: number) => {
    const children = childrenOf(instance);
    return children.length === count && children.every(isKept);
  };
  if (isObject(value))
    return isObject(old) && countKeys(old) === countKeys(value) && hasKeptChildren(countKeys(value));
  if (Array.isArray(value) && node.listKeys)
    return Array.isArray(old) && old.length === value.length && hasKeptChildren(value.length);
  return jsonEqual(value, old);
}

/** What the rules, or the patterns, of one request share. */
export const runtimeOf = (root: Node, parts: PartSource) => ({
  meter: new Meter(),
  pattern: (source: string) => root.remember(`pattern ${source}`, () => parts.get(RE2)(source)),
  expression: (source: string) => root.remember(`rule ${source}`, () => parts.get(CEL)(source)),
});

export type Runtime = ReturnType<typeof runtimeOf>;

/** What a pass over the object needs, and where it leaves what is no fault. */
export interface Review {
  runtime: Runtime;
  unchecked: Unchecked[];
  warnings: string[];
}

/** Runs one check. If it cannot be decided, returns what to say of that. */
export function attemptCheck(
  what: string,
  { field }: Pick<Instance, 'field'>,
  check: () => void,
): Unchecked[] {
  try {
    check();
    return [];
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    return [{ reason: `${what} is not checked, as ${error.message}.`, address: field.address }];
  }
}
