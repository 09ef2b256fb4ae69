import type { Runtime } from '../runtime.ts';
import type { Types, Value } from '../values.ts';

type Parameter = keyof Types | 'any';
type Arguments<Names extends readonly Parameter[]> = {
  [At in keyof Names]: Names[At] extends keyof Types ? Types[Names[At]] : Value;
};

export interface Overload {
  /** A method's name begins with a dot, and its receiver is the first parameter. */
  name: string;
  parameters: readonly Parameter[];
  run(...args: unknown[]): Value;
}

export const overload = <const Names extends readonly Parameter[]>(
  name: string,
  parameters: Names,
  run: (...args: [...Arguments<Names>, Runtime]) => Value,
): Overload => ({ name, parameters, run: run as Overload['run'] });

/** The three methods of an ordered type that has no operators. */
export function comparisons<Type extends 'quantity' | 'semver'>(
  type: Type,
  compare: (a: Types[Type], b: Types[Type]) => number,
): Overload[] {
  const method = (name: string, answer: (order: number) => Value): Overload => ({
    name,
    parameters: [type, type],
    run: (a: Types[Type], b: Types[Type]) => answer(compare(a, b)),
  });
  return [
    method('.compareTo', BigInt),
    method('.isLessThan', (order) => order < 0),
    method('.isGreaterThan', (order) => order > 0),
  ];
}
