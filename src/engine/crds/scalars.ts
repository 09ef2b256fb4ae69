import type { Keywords } from '../schema/node.ts';
import type { Runtime } from './instance.ts';
import { goFloat } from '../value/go-text.ts';
import { Undecided } from '../cel/runtime.ts';

type Numeric = number | bigint;

/** Go reads a number as an int64 if it can. */
export const isInteger = (value: Numeric): boolean =>
  typeof value === 'bigint' || (Number.isInteger(value) && Math.abs(value) < 2 ** 63);

/** What is wrong with a text, short of being too long. The server stops at its first complaint. */
export function textComplaint(
  text: string,
  { minLength = 0, pattern }: Keywords,
  runtime: Runtime,
): string | undefined {
  if (minLength > 0 && Array.from(text).length < minLength)
    return `should be at least ${minLength} chars long`;
  if (!pattern) return undefined;
  const compiled = runtime.pattern(pattern);
  if ('error' in compiled) throw new Undecided('it is no RE2 expression');
  return compiled.test(text, runtime.meter) ? undefined : `should match '${pattern}'`;
}

/** The server allows for rounding when it divides floats. */
function isMultiple(value: number, factor: number): boolean {
  const quotient = factor < 1 ? (1 / factor) * value : value / factor;
  const [whole, size] = [Math.trunc(quotient), Math.abs(quotient)];
  return (
    size < 2 ** 53 && (quotient === whole || (whole > 0 && (quotient - whole) / (quotient + whole) < 1e-9))
  );
}

/** Against an integer, the server cuts the fraction off a bound, even where the type is `number`. */
export const asCompared = (bound: Numeric, value: Numeric): Numeric =>
  isInteger(value) && Math.abs(Number(bound)) < 2 ** 63 ? BigInt(Math.trunc(Number(bound))) : Number(bound);

export const shown = (bound: Numeric): string => (typeof bound === 'bigint' ? String(bound) : goFloat(bound));

/** What is wrong with a number. */
export function numberComplaints(value: Numeric, keywords: Keywords): string[] {
  const { multipleOf, minimum, maximum, exclusiveMinimum, exclusiveMaximum } = keywords;
  const complaints: string[] = [];
  if (multipleOf !== undefined) {
    const factor = asCompared(multipleOf, value);
    const divides = () =>
      typeof factor === 'bigint' ? BigInt(value) % factor === 0n : isMultiple(Number(value), factor);
    if (factor > 0 && !divides()) complaints.push(`should be a multiple of ${shown(factor)}`);
  }
  if (minimum !== undefined) {
    const least = asCompared(minimum, value);
    if (exclusiveMinimum ? value <= least : value < least)
      complaints.push(`should be greater than ${exclusiveMinimum ? '' : 'or equal to '}${shown(least)}`);
  }
  if (maximum !== undefined) {
    const most = asCompared(maximum, value);
    if (exclusiveMaximum ? value >= most : value > most)
      complaints.push(`should be less than ${exclusiveMaximum ? '' : 'or equal to '}${shown(most)}`);
  }
  return complaints;
}
