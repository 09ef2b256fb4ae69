import type { Node } from '../schema/node.ts';
import type { Json } from '../value/json.ts';
import type { Runtime } from './runtime.ts';
import { toValue } from './data.ts';
import { evaluate } from './evaluate.ts';
import { parse, partsOf } from './parse.ts';
import { unknownNames } from './references.ts';
import { CelError, NoOverload, optional, type Value } from './values.ts';

/** What a rule is evaluated on. */
interface Subject {
  node: Node;
  value: Json;
  old: Json | undefined;
  /** `oldSelf` is an optional. */
  isOldOptional: boolean;
}

/** A result that is neither a boolean nor a text has no `value`. */
type Evaluation = { value?: boolean | string } | { error: string; isOverload: boolean };

export interface Rule {
  usesOldSelf: boolean;
  /** The compiler's complaints about variables and fields that do not exist. */
  unknownNames(self: Node): string[];
  /** Throws `Undecided` where the engine lacks a function, or the meter runs out. */
  evaluate(subject: Subject, runtime: Runtime): Evaluation;
}

function once(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A rule of a CRD. Throws `Undecided` for a text that it cannot read. */
export function compileRule(source: string): Rule {
  const tree = parse(source);
  const usesOldSelf = partsOf(tree).some((part) => part.op === 'id' && part.args === 'oldSelf');
  return {
    usesOldSelf,
    unknownNames: (self) => unknownNames(tree, source, self),
    evaluate({ node, value, old, isOldOptional }, runtime) {
      const variables = new Map<string, () => Value>([['self', once(() => toValue(value, node))]]);
      const oldSelf = once(() => toValue(old ?? null, node));
      variables.set(
        'oldSelf',
        isOldOptional ? () => optional(old === undefined ? undefined : oldSelf()) : oldSelf,
      );
      try {
        const result = evaluate(tree, (name) => variables.get(name)?.(), runtime);
        return typeof result === 'boolean' || typeof result === 'string' ? { value: result } : {};
      } catch (error) {
        if (!(error instanceof CelError)) throw error;
        return { error: error.message, isOverload: error instanceof NoOverload };
      }
    },
  };
}
