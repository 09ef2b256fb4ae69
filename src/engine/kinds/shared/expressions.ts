import { keepable } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';

/** Every name that can stand alone in the CEL of some built-in kind: variables, keywords, types and their packages. */
const KNOWN_NAMES = new Set(
  'object oldObject request params namespaceObject variables authorizer device true false null in int uint double bool string bytes list map type null_type optional_type dyn google kubernetes net'.split(
    ' ',
  ),
);
const TEXT = /[rb]{0,2}(?:"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|`[^`]*`|\/\/.*/gi;
/** A name that is no field, no function, and no package of one. */
const LONE_NAME = /(?<![\w.?]|[.?]\s+)[a-z_]\w*\b(?!\s*(?:\.\s*\w+\s*)?[({])/gi;
const BOUND_NAMES = /\(\s*(\w+)\s*,(?:\s*(\w+)\s*,)?/g;
const LONGEST_READ = 10_000;

function undeclaredIn(source: string): string[] {
  const code = source.replace(TEXT, (text) => text.replace(/./g, '0'));
  // A raw string can end in a backslash, and then the quotes are misread.
  if (/["']/.test(code) || /\b[br]+["']/i.test(source)) return [];
  const bound = new Set([...code.matchAll(BOUND_NAMES)].flatMap((match) => match.slice(1)));
  return [...code.matchAll(LONE_NAME)]
    .filter(([name]) => !KNOWN_NAMES.has(name) && !bound.has(name))
    .map(({ 0: name, index }) => {
      const above = source.slice(0, index).split('\n');
      const column = above.at(-1)?.length ?? 0;
      const line = source.split('\n')[above.length - 1];
      return `ERROR: <input>:${above.length}:${column + 1}: undeclared reference to '${name}' (in container '')\n | ${line}\n | ${'.'.repeat(column)}^`;
    });
}

/** What an expression must give, and the server's words when it gives something else. */
export interface Result {
  types: string[];
  complaint: string;
}

export const resultOf = (...types: string[]): Result => ({
  types,
  complaint: `must evaluate to ${types.length > 1 ? `one of [${types.join(' ')}]` : types.join()} but got`,
});

const LITERALS = Object.entries({
  bool: /^(?:true|false)$/,
  int: /^-?\d{1,18}$/,
  double: /^-?\d{1,18}\.\d+$/,
  string: /^(?:'[^'\\\n]*'|"[^"\\\n]*")$/,
});

/** CEL in a built-in kind is compiled against types that the model does not have, so only its names and a lone literal's type are checked. */
export function checkExpression(expression: Field, result?: Result, missing?: string): void {
  if (!expression.text.trim()) return void expression.required(missing);
  if (expression.old === expression.value) return;
  const errors = expression.text.length < LONGEST_READ ? undeclaredIn(expression.text) : [];
  const literal = LITERALS.find(([, pattern]) => pattern.test(expression.text.trim()))?.[0];
  if (errors.length > 0)
    keepable(expression, () => expression.invalid(`compilation failed: ${errors.join('\n')}`));
  else if (literal && result && !result.types.includes(literal))
    keepable(expression, () => expression.invalid(`${result.complaint} ${literal}`));
  else expression.leaveUnchecked('Whether this CEL expression compiles.');
}
