import type { Cidr, Ip } from '../../validation/addresses.ts';
import type { Meter } from '../meter.ts';

/** A value of a type that JavaScript lacks. Two of one type are equal if their `value`s are. */
export interface Boxed<Type extends string, Content> {
  readonly type: Type;
  readonly value: Content;
}

/** CEL's types, by the names that signatures use. Times and quantities count in billionths. */
export interface Types {
  null: null;
  bool: boolean;
  int: bigint;
  double: number;
  string: string;
  bytes: Boxed<'bytes', readonly number[]>;
  list: readonly Value[];
  map: CelMap;
  uint: Boxed<'uint', bigint>;
  timestamp: Boxed<'timestamp', bigint>;
  duration: Boxed<'duration', bigint>;
  optional: Optional;
  type: Boxed<'type', string>;
  quantity: Boxed<'quantity', bigint> & { readonly text?: string };
  ip: Boxed<'ip', string> & { readonly ip: Ip };
  cidr: Boxed<'cidr', string> & { readonly range: Cidr };
  url: Boxed<'url', string>;
  semver: Boxed<'semver', string>;
  format: Boxed<'format', string>;
}
export type Value = Types[Exclude<keyof Types, 'list' | 'optional'>] | readonly Value[] | Optional;
interface Optional extends Boxed<'optional', Value | undefined> {}
export type Key = string | bigint | boolean;

/** An error that the server's evaluation has too, in its words. */
export class CelError extends Error {}
export class NoOverload extends CelError {
  constructor() {
    super('no such overload');
  }
}

export function fail(message: string): never {
  throw new CelError(message);
}

/** Read it by `keys`, `has` and `get` only: an object of the request fills itself in as it is read. */
export class CelMap extends Map<Key, Value> {}

export const box = <Type extends string, Content>(type: Type, value: Content): Boxed<Type, Content> => ({
  type,
  value,
});
export const optional = (value?: Value): Types['optional'] => box('optional', value);
export const isList = (value: Value): value is Types['list'] => Array.isArray(value);

const PRIMITIVES: Record<string, keyof Types> = {
  boolean: 'bool',
  bigint: 'int',
  number: 'double',
  string: 'string',
};

export function typeOf(value: Value): keyof Types {
  if (typeof value !== 'object') return PRIMITIVES[typeof value] ?? 'null';
  if (value === null) return 'null';
  if (isList(value)) return 'list';
  return value instanceof CelMap ? 'map' : value.type;
}

export const is = <Name extends keyof Types>(name: Name, value: Value): value is Types[Name] =>
  typeOf(value) === name;

export function expect<Name extends keyof Types>(name: Name, value: Value): Types[Name] {
  if (is(name, value)) return value;
  throw new NoOverload();
}

export const int = (value: bigint): bigint =>
  BigInt.asIntN(64, value) === value ? value : fail('integer overflow');
export const uint = (value: bigint): Types['uint'] =>
  BigInt.asUintN(64, value) === value ? box('uint', value) : fail('unsigned integer overflow');

const numberIn = (value: Value) =>
  is('uint', value) ? value.value : is('int', value) || is('double', value) ? value : undefined;

export function keyOf(value: Value): Key {
  if (is('string', value) || is('bool', value)) return value;
  const number = numberIn(value);
  if (number === undefined || !Number.isInteger(Number(number))) throw new NoOverload();
  return BigInt(number);
}

const order = <T>(a: T, b: T) => (a < b ? -1 : a > b ? 1 : a >= b ? 0 : NaN);

function orderSequences(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((item, at) => item !== b[at]);
  return index < 0 ? order(a.length, b.length) : order(a[index] ?? -1, b[index] ?? -1);
}

const codePoints = (text: string) => Array.from(text, (character) => character.codePointAt(0) ?? 0);

/** Below, at or above zero; `NaN` if either is not a number. */
export function compare(a: Value, b: Value): number {
  const [x, y] = [numberIn(a), numberIn(b)];
  if (x !== undefined && y !== undefined) return order(x, y);
  if (is('string', a)) return orderSequences(codePoints(a), codePoints(expect('string', b)));
  if (is('bytes', a)) return orderSequences(a.value, expect('bytes', b).value);
  if (is('bool', a)) return order(a, expect('bool', b));
  if (is('timestamp', a) || is('duration', a) || is('quantity', a))
    return order(a.value, expect(a.type, b).value);
  throw new NoOverload();
}

/** The lists of type `set` and `map`, each with what tells its items apart. Their order does not count. */
export const identities = new WeakMap<Types['list'], (item: Value) => Value>();

export const sizeOf = (value: Value): number =>
  is('string', value)
    ? value.length / 10
    : isList(value)
      ? value.length
      : is('bytes', value)
        ? value.value.length / 10
        : 0;

export const includes = (list: Types['list'], value: Value, meter: Meter): boolean =>
  list.some((item) => equal(value, item, meter));

export function equal(a: Value | undefined, b: Value | undefined, meter: Meter): boolean {
  meter.spend(typeof a === 'string' ? 1 + a.length / 100 : 1);
  if (a === b) return true;
  if (a === undefined || b === undefined || a === null || b === null) return false;
  if (numberIn(a) !== undefined && numberIn(b) !== undefined) return compare(a, b) === 0;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  if (isList(a) || isList(b)) {
    if (!isList(a) || !isList(b) || a.length !== b.length) return false;
    const isInOrder = a.every((item, index) => equal(item, b[index], meter));
    return isInOrder || (identities.has(a) && b.every((item) => includes(a, item, meter)));
  }
  if (a instanceof CelMap || b instanceof CelMap) {
    if (!(a instanceof CelMap && b instanceof CelMap) || a.size !== b.size) return false;
    const keys = new Set([...a.keys(), ...b.keys()]);
    return keys.size === a.size && [...keys].every((key) => equal(a.get(key), b.get(key), meter));
  }
  return a.type === b.type && equal(a.value, b.value, meter);
}
