import type { Cidr, Ip } from '../validation/addresses.ts';
import { parseTimestamp } from '../validation/times.ts';
import { SECOND } from '../value/go-duration.ts';
import type { Meter } from './runtime.ts';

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
  /** `zone` is how its offset is written. */
  timestamp: Boxed<'timestamp', bigint> & { readonly zone: string };
  duration: Boxed<'duration', bigint>;
  optional: Optional;
  type: Boxed<'type', string>;
  /** `scale` is the power of ten that Go counts it in, if it holds it in 64 bits. */
  quantity: Boxed<'quantity', bigint> & { readonly scale: number | undefined };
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
  constructor(call?: string) {
    super(call ? `no such overload: ${call}` : 'no such overload');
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

const TYPE_NAMES: Partial<Record<keyof Types, string>> = {
  null: 'null_type',
  optional: 'optional_type',
  timestamp: 'google.protobuf.Timestamp',
  duration: 'google.protobuf.Duration',
  quantity: 'kubernetes.Quantity',
  url: 'kubernetes.URL',
  semver: 'kubernetes.Semver',
  format: 'kubernetes.NamedFormat',
  ip: 'net.IP',
  cidr: 'net.CIDR',
};

/** As the server's messages and `type()` name it. */
export const typeName = (value: Value): string => TYPE_NAMES[typeOf(value)] ?? typeOf(value);

export const isTypeName = (name: string): boolean =>
  /^(?:u?int|double|bool|string|bytes|list|map|type)$/.test(name) || Object.values(TYPE_NAMES).includes(name);

/** Some messages name the Go type that holds the value. */
export const goTypeOf = (value: Value): string =>
  isList(value) || value instanceof CelMap
    ? `*types.base${isList(value) ? 'List' : 'Map'}`
    : `types.${typeOf(value).replace(/./, (letter) => letter.toUpperCase())}`;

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

const YEAR_ONE = -62_135_596_800n * SECOND;
const YEAR_10000 = 253_402_300_800n * SECOND;

export const timestamp = (value: bigint, zone = 'Z'): Types['timestamp'] =>
  value >= YEAR_ONE && value < YEAR_10000 ? { type: 'timestamp', value, zone } : fail('timestamp overflow');

export function timestampFrom(text: string): Types['timestamp'] | undefined {
  const value = parseTimestamp(text);
  return value === undefined ? undefined : timestamp(value, /[-+](?!00:00)..:..$/.exec(text)?.[0]);
}

export function isZero(value: Value): boolean {
  if (is('timestamp', value)) return value.value === YEAR_ONE;
  if (is('uint', value) || is('duration', value)) return value.value === 0n;
  if (is('bytes', value)) return value.value.length === 0;
  return isList(value) ? value.length === 0 : value instanceof CelMap ? value.size === 0 : !value;
}

const numberIn = (value: Value) =>
  is('uint', value) ? value.value : is('int', value) || is('double', value) ? value : undefined;

/** Nothing, if no map could have this key. */
export function asKey(value: Value): Key | undefined {
  if (is('string', value) || is('bool', value)) return value;
  const number = numberIn(value);
  return number !== undefined && Number.isInteger(Number(number)) ? BigInt(number) : undefined;
}

export function keyOf(value: Value): Key {
  const key = asKey(value);
  if (key === undefined) throw new NoOverload();
  return key;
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

/** What an empty list adds up to, where its schema says that the items are no integers. */
export const emptySums = new WeakMap<Types['list'], Value>();

export const ZEROS: Partial<Record<string, Value>> = {
  double: 0,
  uint: uint(0n),
  duration: box('duration', 0n),
};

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
