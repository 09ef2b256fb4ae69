import type { Keywords } from '../schema/node.ts';
import type { Runtime } from './engines.ts';
import { goFloat } from './go-float.ts';
import { Undecided } from './meter.ts';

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

/** A complaint without a `value` is not raised at the field. */
export interface NumberComplaint {
  words(name: string): string;
  value?: Numeric;
}

export function numberComplaints(value: Numeric, keywords: Keywords): NumberComplaint[] {
  const { type, multipleOf, minimum, maximum, exclusiveMinimum, exclusiveMaximum } = keywords;
  const complaints: NumberComplaint[] = [];
  const complain = (words: string) => complaints.push({ words: (name) => `${name} in body ${words}`, value });
  const fitsType = (number: Numeric, role: string) => {
    if (type !== 'integer' || isInteger(number)) return true;
    complaints.push({ words: (name) => `${role} value must be of type integer (default format) in ${name}` });
    return false;
  };
  // Against an integer, the server cuts the fraction off a bound, even where the type is `number`.
  const asCompared = (bound: Numeric, role: string) =>
    fitsType(bound, role) && isInteger(value) && Math.abs(Number(bound)) < 2 ** 63
      ? BigInt(Math.trunc(Number(bound)))
      : Number(bound);
  const shown = (bound: Numeric) => (typeof bound === 'bigint' ? bound : goFloat(bound));

  fitsType(value, 'Checked');
  if (multipleOf !== undefined) {
    const factor = asCompared(multipleOf, 'MultipleOf');
    if (factor <= 0)
      complaints.push({
        words: (name) => `factor MultipleOf declared for ${name} must be positive: ${shown(factor)}`,
        value: factor,
      });
    else if (typeof factor === 'bigint' ? BigInt(value) % factor !== 0n : !isMultiple(Number(value), factor))
      complain(`should be a multiple of ${shown(factor)}`);
  }
  if (minimum !== undefined) {
    const least = asCompared(minimum, 'Minimum boundary');
    if (exclusiveMinimum ? value <= least : value < least)
      complain(`should be greater than ${exclusiveMinimum ? '' : 'or equal to '}${shown(least)}`);
  }
  if (maximum !== undefined) {
    const most = asCompared(maximum, 'Maximum boundary');
    if (exclusiveMaximum ? value >= most : value > most)
      complain(`should be less than ${exclusiveMaximum ? '' : 'or equal to '}${shown(most)}`);
  }
  return complaints;
}
