/** An int64 that a number cannot hold exactly is a bigint; every other number is a number. */
export type Scalar = null | boolean | number | bigint | string;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that users may have chosen: `constructor` and `__proto__` are absent unless written. */
export function getKey(object: JsonObject, key: string): Json | undefined {
  // All that an object inherits is functions, but for `__proto__`, so one look-up is enough.
  const value = object[key];
  return typeof value === 'function' || (key === '__proto__' && !Object.hasOwn(object, key))
    ? undefined
    : value;
}

/** Writes a key that users may have chosen: assigning `__proto__` would swap the prototype instead. */
export function setKey(object: JsonObject, key: string, value: Json): void {
  if (key === '__proto__') {
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  } else {
    object[key] = value;
  }
}

/** Unlike `Object.keys`, this makes no list. */
export function countKeys(object: JsonObject): number {
  let count = 0;
  // oxlint-disable-next-line no-unused-vars -- The loop needs a name.
  for (const _ in object) count++;
  return count;
}

export function hasKeys(object: JsonObject): boolean {
  // oxlint-disable-next-line no-unused-vars -- The loop needs a name.
  for (const _ in object) return true;
  return false;
}

/** Deep equality. The order of keys does not count; the order of list items does. */
export function jsonEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!jsonEqual(a[index], b[index])) return false;
    return true;
  }
  for (const key in a) if (!jsonEqual(a[key], getKey(b, key))) return false;
  return countKeys(a) === countKeys(b);
}

/** Compact JSON with sorted keys: equal values give equal text, so it can key a `Map`. */
export function canonicalJson(value: Json): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .toSorted()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key] ?? null)}`);
  return `{${members.join(',')}}`;
}

/** The JSON type of a value with its article, for messages. */
export function describeType(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'an object';
  return typeof value === 'bigint' ? 'a number' : `a ${typeof value}`;
}

/** A value without the null fields of its maps, at any depth. Null list items stay. */
export function withoutNulls(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  const kept: JsonObject = {};
  for (const [key, child] of Object.entries(value))
    if (child !== null) setKey(kept, key, withoutNulls(child));
  return kept;
}
