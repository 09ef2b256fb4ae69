import type { ASTNode } from '@marcbachmann/cel-js';
import { Undecided, type Runtime } from './runtime.ts';
import { CelError, is, NoOverload, type Value } from './values.ts';

/** Evaluates a part of the expression, with more variables if any are given. */
export interface Scope {
  runtime: Runtime;
  evaluate(node: ASTNode, variables?: [string, Value][]): Value;
}

/** CEL's `&&` and `||`: an operand that is `decisive` settles the result, even if the others fail or are undecided. */
export function settle<Operand>(
  decisive: boolean,
  operands: Iterable<Operand>,
  evaluate: (operand: Operand) => Value,
): boolean {
  let firstError: Error | undefined;
  for (const operand of operands) {
    try {
      const value = evaluate(operand);
      if (value === decisive) return decisive;
      if (!is('bool', value)) firstError ??= new NoOverload();
    } catch (error) {
      if (error instanceof Undecided) firstError = error;
      else if (error instanceof CelError) firstError ??= error;
      else throw error;
    }
  }
  if (firstError) throw firstError;
  return !decisive;
}
