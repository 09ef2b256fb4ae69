import type { ASTNode } from '@marcbachmann/cel-js';
import type { Node } from '../schema/node.ts';
import { unescaped } from './data.ts';
import { MACROS } from './macros.ts';
import { partsOf } from './parse.ts';
import { isTypeName } from './values.ts';

const SUBJECTS = ['self', 'oldSelf'];
/** The first words of qualified types, such as `google.protobuf.Duration`. */
const OTHER_NAMES = ['google', 'net', 'kubernetes', 'dyn'];
const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata'];

/** The schema of `self.a.b`. Every object may be a resource, whose own fields need no schema. */
function schemaOf(part: ASTNode, self: Node): Node | undefined {
  if (part.op === 'id') return SUBJECTS.includes(part.args) ? self : undefined;
  if (part.op !== '.' || RESOURCE_FIELDS.includes(part.args[1])) return undefined;
  return schemaOf(part.args[0], self)?.field(unescaped(part.args[1]));
}

function complaint(source: string, offset: number, problem: string): string {
  const before = source.slice(0, offset).split('\n');
  const column = before.at(-1)?.length ?? 0;
  return `ERROR: <input>:${before.length}:${column + 1}: ${problem}\n | ${source.split('\n')[before.length - 1]}\n | ${'.'.repeat(column)}^`;
}

/** The variables and fields that surely do not exist, in the words of the server's compiler. That finds more. */
export function unknownNames(tree: ASTNode, source: string, self: Node): string[] {
  const parts = partsOf(tree);
  const calls = parts.flatMap((part) => (part.op === 'rcall' ? [part.args] : []));
  // A receiver may be the first word of a function's name, as in `sets.contains`.
  const declared = calls
    .flatMap(([name, receiver, args]) => [receiver, ...(MACROS.has(`${name}/${args.length}`) ? args : [])])
    .map(({ args }) => args);
  const known = new Set([...SUBJECTS, ...OTHER_NAMES, ...declared]);
  const tested = new Map(
    parts.flatMap((part) =>
      part.op === 'call' && part.args[0] === 'has' ? [[part.args[1][0], part.start + 'has'.length]] : [],
    ),
  );
  const isShadowed = calls.some(
    ([name, , [first, ...rest]]) =>
      MACROS.has(`${name}/${rest.length + 1}`) && SUBJECTS.some((subject) => first?.args === subject),
  );
  return parts.flatMap((part) => {
    if (part.op === 'id' && !known.has(part.args) && !isTypeName(part.args))
      return complaint(source, part.start, `undeclared reference to '${part.args}' (in container '')`);
    if (part.op !== '.' || isShadowed) return [];
    const [holder, name] = [schemaOf(part.args[0], self), part.args[1]];
    const isMissing =
      holder?.keywords.type === 'object' &&
      holder.keywords.additionalProperties === undefined &&
      !holder.property(name) &&
      !holder.property(unescaped(name));
    return isMissing && !RESOURCE_FIELDS.includes(name)
      ? complaint(source, tested.get(part) ?? source.lastIndexOf('.', part.pos), `undefined field '${name}'`)
      : [];
  });
}
