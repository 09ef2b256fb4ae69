import { canonicalJson, getKey, isObject, jsonEqual, type Json, type JsonObject } from './json.ts';
import { childAt, type Path } from './path.ts';

/** A key, an index, the list item that has these key fields, or the list item that is this value. */
export type Selector = string | number | { readonly keys: JsonObject } | { readonly value: Json };

/** Names the same field in any version of an object, wherever its list items have moved. A `Path` is one too. */
export type Address = readonly Selector[];

export function selects(selector: Exclude<Selector, string | number>, item: Json): boolean {
  if ('value' in selector) return jsonEqual(selector.value, item);
  return (
    isObject(item) &&
    Object.entries(selector.keys).every(([key, value]) => jsonEqual(getKey(item, key), value))
  );
}

/** Where `address` is in this document, if it is there. Of several matching items, the first. */
export function locate(document: Json | undefined, address: Address): Path | undefined {
  const path: (string | number)[] = [];
  let current = document;
  for (const selector of address) {
    const items = Array.isArray(current) ? current : [];
    const step = typeof selector === 'object' ? items.findIndex((item) => selects(selector, item)) : selector;
    current = childAt(current, step);
    path.push(step);
  }
  return current === undefined ? undefined : path;
}

const plain = (value: Json): string => (typeof value === 'string' ? value : canonicalJson(value));

function formatSelector(selector: Selector, index: number): string {
  if (typeof selector === 'number') return `[${selector}]`;
  if (typeof selector === 'string') {
    if (!/^[\w$-]+$/.test(selector)) return `[${JSON.stringify(selector)}]`;
    return index === 0 ? selector : `.${selector}`;
  }
  if ('value' in selector) return `[=${plain(selector.value)}]`;
  const pairs = Object.entries(selector.keys).map(([key, value]) => `${key}=${plain(value)}`);
  return `[${pairs.join(',')}]`;
}

/** For people: `spec.containers[name=app].image`, `metadata.labels["example.com/team"]`. */
export function formatAddress(address: Address): string {
  return address.length === 0 ? 'the document' : address.map(formatSelector).join('');
}
