import type { Runtime } from '../runtime.ts';
import { add } from '../operators.ts';
import {
  compare,
  emptySums,
  NoOverload,
  typeOf,
  equal,
  expect,
  fail,
  includes,
  isList,
  optional,
  type Types,
  type Value,
} from '../values.ts';
import { overload } from './overload.ts';

type List = Types['list'];

const extreme = (name: string, sign: number) => (list: List) =>
  list.length === 0
    ? fail(`${name} called on empty list`)
    : list.reduce((best, item) => (compare(item, best) * sign > 0 ? item : best));

function sum(list: List, { meter }: Runtime): Value {
  const [first = emptySums.get(list) ?? 0n, ...rest] = list;
  if (!/int|double|duration/.test(typeOf(first))) throw new NoOverload('sum(list)');
  return rest.reduce<Value>((total, item) => add(total, item, meter), first);
}

const containsAll = (list: List, wanted: List, { meter }: Runtime) =>
  wanted.every((item) => includes(list, item, meter));

function flatten(list: List, depth: bigint, runtime: Runtime): List {
  if (depth < 0n) fail('level must be non-negative');
  // Each level copies all that is below it.
  runtime.meter.spend((list.length + 1) * Math.min(Number(depth) + 1, 100));
  return list.flatMap((item) => (isList(item) && depth > 0n ? flatten(item, depth - 1n, runtime) : [item]));
}

function slice(list: List, start: bigint, end: bigint): List {
  const problem =
    start < 0n || end < 0n
      ? 'negative indexes not supported'
      : start > end
        ? 'start index must be less than or equal to end index'
        : end > list.length && `list is length ${list.length}`;
  return problem
    ? fail(`cannot slice(${start}, ${end}), ${problem}`)
    : list.slice(Number(start), Number(end));
}

function range(count: bigint, { meter }: Runtime): List {
  meter.spend(Math.max(0, Number(count)));
  return Array.from({ length: Number(count) }, (_, index) => BigInt(index));
}

const present = (list: List): Value[] =>
  list.map((item) => expect('optional', item).value).filter((value) => value !== undefined);

export const LISTS = [
  ...['size', '.size'].flatMap((name) => [
    overload(name, ['list'], (list) => BigInt(list.length)),
    overload(name, ['map'], (map) => BigInt(map.size)),
  ]),
  overload('.isSorted', ['list'], (list) =>
    list.every((item, index) => index === 0 || compare(list[index - 1] ?? null, item) <= 0),
  ),
  overload('.sum', ['list'], sum),
  overload('.min', ['list'], extreme('min', -1)),
  overload('.max', ['list'], extreme('max', 1)),
  overload('.indexOf', ['list', 'any'], (list, wanted, { meter }) =>
    BigInt(list.findIndex((item) => equal(item, wanted, meter))),
  ),
  overload('.lastIndexOf', ['list', 'any'], (list, wanted, { meter }) =>
    BigInt(list.findLastIndex((item) => equal(item, wanted, meter))),
  ),
  overload('.first', ['list'], (list) => optional(list[0])),
  overload('.last', ['list'], (list) => optional(list.at(-1))),
  overload('.unwrapOpt', ['list'], present),
  overload('optional.unwrap', ['list'], present),
  overload('.slice', ['list', 'int', 'int'], slice),
  overload('.flatten', ['list'], (list, runtime) => flatten(list, 1n, runtime)),
  overload('.flatten', ['list', 'int'], flatten),
  overload('.distinct', ['list'], (list, { meter }) =>
    list.filter((item, index) => !includes(list.slice(0, index), item, meter)),
  ),
  overload('.reverse', ['list'], (list) => list.toReversed()),
  overload('.sort', ['list'], (list) => list.toSorted(compare)),
  overload('lists.range', ['int'], range),
  overload('sets.contains', ['list', 'list'], containsAll),
  overload(
    'sets.equivalent',
    ['list', 'list'],
    (a, b, runtime) => containsAll(a, b, runtime) && containsAll(b, a, runtime),
  ),
  overload('sets.intersects', ['list', 'list'], (a, b, { meter }) =>
    a.some((item) => includes(b, item, meter)),
  ),
];
