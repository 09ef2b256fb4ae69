import { Environment, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import type { Cel, Expression } from '../engines.ts';
import { Undecided } from '../meter.ts';
import { toValue } from './data.ts';
import { evaluate } from './evaluate.ts';
import { partsOf, unknownNames } from './references.ts';
import { CelError, NoOverload, optional, type Value } from './values.ts';

/*
 * The library parses. Its evaluation is not Kubernetes': that has lists whose order does not count, types taken
 * from the schema, RE2, a cost limit and other words for errors. So the tree is evaluated here.
 */
const parser = new Environment({ enableOptionalTypes: true, limits: { maxAstNodes: 3000 } });

function parse(source: string): ASTNode {
  try {
    return parser.parse(source).ast;
  } catch (error) {
    throw error instanceof ParseError ? new Undecided('its syntax is not understood here') : error;
  }
}

function once(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function compile(source: string): Expression {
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

export const cel: Cel = { compile };
