import { amountOf, canonicalQuantity, isWholeAmount } from '../../../decode/quantity.ts';
import { Undecided } from '../../meter.ts';
import { box, compare, fail, type Types } from '../values.ts';
import { comparisons, overload } from './overload.ts';

const UNIT = amountOf('1');

const isQuantity = (text: string) =>
  text !== '' && text === text.trim() && canonicalQuantity(text) !== undefined;

const quantity = (text: string): Types['quantity'] =>
  isQuantity(text)
    ? { ...box('quantity', amountOf(text)), text }
    : fail("quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'");

/** Go asks how the quantity is held, not what it is worth: `1000m` and `1.0` are no integers. */
function isInteger({ value, text = '' }: Types['quantity']): boolean {
  if (!isWholeAmount(value) || /^[-+]?(?:\d+\.\d+|[\d.]+[num])$/.test(text)) return false;
  if (/^[-+]?(?:\d{1,18}|\d{1,6}(?:[kMGT]|[KM]i)|\d{1,5}Gi|\d{1,2}Ti)$/.test(text)) return true;
  throw new Undecided('whether this quantity is an integer depends on how Go holds it');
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
    overload(name, ['quantity', 'quantity'], (a, b) => box('quantity', a.value + sign * b.value)),
    overload(name, ['quantity', 'int'], (a, b) => box('quantity', a.value + sign * b * UNIT)),
  ]),
  ...comparisons('quantity', (a, b) => compare(a.value, b.value)),
];
