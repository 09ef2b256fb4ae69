import type { BinaryOperator } from '@marcbachmann/cel-js';
import type { Meter } from './runtime.ts';
import {
  box,
  compare,
  equal,
  expect,
  fail,
  identities,
  includes,
  int,
  is,
  isList,
  asKey,
  timestamp,
  typeOf,
  NoOverload,
  sizeOf,
  uint,
  type Types,
  type Value,
} from './values.ts';

type Operator = (a: Value, b: Value, meter: Meter) => Value;

const arithmetic =
  (onIntegers: (a: bigint, b: bigint) => bigint, onDoubles?: (a: number, b: number) => number) =>
  (a: Value, b: Value): Value => {
    if (is('int', a)) return int(onIntegers(a, expect('int', b)));
    if (is('uint', a)) return uint(onIntegers(a.value, expect('uint', b).value));
    if (!onDoubles) throw new NoOverload();
    return onDoubles(expect('double', a), expect('double', b));
  };

const addNumbers = arithmetic(
  (a, b) => a + b,
  (a, b) => a + b,
);
const subtractNumbers = arithmetic(
  (a, b) => a - b,
  (a, b) => a - b,
);

/** Adding to a `set` or `map` list replaces the items that it has already. */
function concatenate(a: Types['list'], b: Types['list'], meter: Meter): Value {
  const identity = identities.get(a);
  if (!identity) return [...a, ...b];
  const joined = [...a];
  for (const item of b) {
    const index = a.findIndex((known) => equal(identity(known), identity(item), meter));
    joined[index < 0 ? joined.length : index] = item;
  }
  identities.set(joined, identity);
  return joined;
}

export const add: Operator = (a, b, meter) => {
  meter.spend(sizeOf(a) + sizeOf(b));
  if (is('string', a)) return a + expect('string', b);
  if (is('bytes', a)) return box('bytes', [...a.value, ...expect('bytes', b).value]);
  if (isList(a)) return concatenate(a, expect('list', b), meter);
  if (is('timestamp', a)) return timestamp(a.value + expect('duration', b).value, a.zone);
  if (!is('duration', a)) return addNumbers(a, b);
  return is('timestamp', b) ? add(b, a, meter) : box('duration', int(a.value + expect('duration', b).value));
};

const subtract: Operator = (a, b) => {
  if (is('timestamp', a) && is('duration', b)) return timestamp(a.value - b.value, a.zone);
  if (is('timestamp', a) || is('duration', a)) return box('duration', int(a.value - expect(a.type, b).value));
  return subtractNumbers(a, b);
};

/** The server names the operator if its first operand has none such, and not if only the second is wrong. */
const named =
  (symbol: string, takes: RegExp, operator: Operator): Operator =>
  (a, b, meter) => {
    if (!takes.test(typeOf(a))) throw new NoOverload(`_${symbol}_`);
    return operator(a, b, meter);
  };

const ordering = (symbol: string, holds: (order: number) => boolean) =>
  named(symbol, /int|double|string|bytes|bool|timestamp|duration/, (a, b, meter) => {
    meter.spend(sizeOf(a) + sizeOf(b));
    return holds(compare(a, b));
  });

/** Kubernetes' own types refuse to be compared with another. */
const equals: Operator = (a, b, meter) => {
  if (/quantity|^ip|cidr|url|semver/.test(typeOf(a)) && b !== null) expect(typeOf(a), b);
  return equal(a, b, meter);
};

const isIn: Operator = (a, b, meter) => {
  if (isList(b)) return includes(b, a, meter);
  const [map, key] = [expect('map', b), asKey(a)];
  return key !== undefined && map.has(key);
};

const multiply = arithmetic(
  (a, b) => a * b,
  (a, b) => a * b,
);
const divide = arithmetic(
  (a, b) => (b === 0n ? fail('division by zero') : a / b),
  (a, b) => a / b,
);
const remainder = arithmetic((a, b) => (b === 0n ? fail('modulus by zero') : a % b));

export const OPERATORS: Record<BinaryOperator, Operator> = {
  '==': equals,
  '!=': (a, b, meter) => !equal(a, b, meter),
  '<': ordering('<', (order) => order < 0),
  '<=': ordering('<=', (order) => order <= 0),
  '>': ordering('>', (order) => order > 0),
  '>=': ordering('>=', (order) => order >= 0),
  in: isIn,
  '+': named('+', /int|double|string|bytes|list|timestamp|duration/, add),
  '-': named('-', /int|double|string|timestamp|duration/, subtract),
  '*': named('*', /int|double|string/, multiply),
  '/': named('/', /int|double|string/, divide),
  '%': named('%', /int|string/, remainder),
};

export function negate(value: Value): Value {
  if (value === null || isList(value) || is('map', value)) throw new NoOverload('-_');
  if (is('duration', value)) return box('duration', int(-value.value));
  return is('int', value) ? int(-value) : -expect('double', value);
}
