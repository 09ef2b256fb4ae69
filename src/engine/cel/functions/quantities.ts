import { amountOf, canonicalQuantity } from '../../decode/quantity.ts';
import { compare, fail, type Types } from '../values.ts';
import { comparisons, overload } from './overload.ts';

const UNIT = amountOf('1');

const isQuantity = (text: string) =>
  text !== '' && text === text.trim() && canonicalQuantity(text) !== undefined;

type Quantity = Types['quantity'];

/** Go holds a quantity of few digits as a count of some power of ten, and any other as a big decimal. */
function scaleOf(text: string): number | undefined {
  const [, digits = '', fraction = '', suffix = ''] = /^[-+]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? [];
  const length = (digits.length || 1) + fraction.length;
  if (suffix.endsWith('i'))
    return !fraction && length + 3 * ' KMGTPE'.indexOf(suffix.charAt(0)) <= 14 ? 0 : undefined;
  const power = suffix.length > 1 ? Number(suffix.slice(1)) : 3 * 'num kMGTPE'.indexOf(suffix || ' ') - 9;
  return length <= 18 && power - fraction.length >= -9 ? power - fraction.length : undefined;
}

const quantity = (text: string): Quantity =>
  isQuantity(text)
    ? { type: 'quantity', value: amountOf(text), scale: scaleOf(text) }
    : fail("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'");

/** Go asks how the quantity is held, not what it is worth: `1000m` and `1.0` are no integers. */
const isInteger = ({ value, scale = -1 }: Quantity) =>
  scale >= 0 && BigInt.asIntN(64, value / UNIT) === value / UNIT;

function plus(a: Quantity, value: bigint, scale: number | undefined): Quantity {
  const sum = { ...a, value: a.value + value };
  if (a.scale === undefined || scale === undefined) return { ...sum, scale: undefined };
  return value === 0n ? sum : { ...sum, scale: a.value === 0n ? scale : Math.min(a.scale, scale) };
}

const ARITHMETIC = [
  ['.add', 1n],
  ['.sub', -1n],
] as const;

export const QUANTITIES = [
  overload('isQuantity', ['string'], isQuantity),
  overload('quantity', ['string'], quantity),
  overload('sign', ['quantity'], ({ value }) => BigInt(compare(value, 0n))),
  overload('.isInteger', ['quantity'], isInteger),
  overload('.asInteger', ['quantity'], (amount) =>
    isInteger(amount) ? amount.value / UNIT : fail('cannot convert value to integer'),
  ),
  overload('.asApproximateFloat', ['quantity'], ({ value }) => Number(value) / Number(UNIT)),
  ...ARITHMETIC.flatMap(([name, sign]) => [
    overload(name, ['quantity', 'quantity'], (a, b) => plus(a, sign * b.value, b.scale)),
    overload(name, ['quantity', 'int'], (a, b) => plus(a, sign * b * UNIT, 0)),
  ]),
  ...comparisons('quantity', (a, b) => compare(a.value, b.value)),
];
