import { canonicalJson, getKey, isObject, jsonEqual, setKey, type Json, type JsonObject } from './json.ts';

/** A position in one document: keys and list indexes. */
export type Path = readonly (string | number)[];

export function childAt(value: Json | undefined, step: string | number): Json | undefined {
  if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined;
  return isObject(value) ? getKey(value, step) : undefined;
}

export function valueAt(document: Json | undefined, path: Path): Json | undefined {
  let value = document;
  for (let depth = 0; depth < path.length && value !== undefined; depth++)
    value = childAt(value, path[depth] ?? '');
  return value;
}

export function objectAt(document: Json | undefined, path: Path): JsonObject | undefined {
  const value = valueAt(document, path);
  return isObject(value) ? value : undefined;
}

export function stringAt(document: Json | undefined, path: Path): string | undefined {
  const value = valueAt(document, path);
  return typeof value === 'string' ? value : undefined;
}

/** The list at `path`, or an empty one. */
export function listAt(document: Json | undefined, path: Path): Json[] {
  const value = valueAt(document, path);
  return Array.isArray(value) ? value : [];
}

/**
 * A copy with `value` at `path`, sharing everything else. Missing parents are made.
 * `undefined` removes the key or item, and changes nothing where there is none.
 */
export function withValueAt(document: JsonObject, path: Path, value: Json | undefined): JsonObject;
export function withValueAt(document: Json, path: Path, value: Json | undefined): Json;
export function withValueAt(document: Json, path: Path, value: Json | undefined): Json {
  if (value === valueAt(document, path)) return document;
  const rebuild = (current: Json | undefined, depth: number): Json | undefined => {
    const step = path[depth];
    if (step === undefined) return value;
    const child = rebuild(childAt(current, step), depth + 1);
    if (typeof step === 'number') {
      const list = Array.isArray(current) ? current : [];
      return child === undefined ? list.toSpliced(step, 1) : list.toSpliced(step, 1, child);
    }
    const copy = isObject(current) ? { ...current } : {};
    if (child === undefined) delete copy[step];
    else setKey(copy, step, child);
    return copy;
  };
  return rebuild(document, 0) ?? null;
}

/** The RFC 6901 pointer to a position. */
export function formatPointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** A key, an index, the list item that has these key fields, or the list item that is this value. */
export type Selector = string | number | { readonly keys: JsonObject } | { readonly value: Json };

/** Names the same field in any version of an object, wherever its list items have moved. A `Path` is one too. */
export type Address = readonly Selector[];

function selects(selector: Exclude<Selector, string | number>, item: Json): boolean {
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
