import { Environment, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import { Undecided } from './runtime.ts';

/*
 * The library parses. Its evaluation is not Kubernetes': that has lists whose order does not count, types taken
 * from the schema, RE2, a cost limit and other words for errors. So the tree is evaluated here.
 */
const parser = new Environment({ enableOptionalTypes: true, limits: { maxAstNodes: 3000 } });

const isTree = (part: unknown): part is ASTNode => typeof part === 'object' && part !== null && 'op' in part;

/** Every node of an expression, each after those inside it. */
export function partsOf(tree: ASTNode): ASTNode[] {
  const inner = [tree.args as unknown].flat(2).filter(isTree);
  return [...inner.flatMap(partsOf), tree];
}

/** The items written `[?x]` and the keys written `{?k: v}`, which are left out if their optional is empty. */
export const optionalEntries = new WeakSet<ASTNode>();

const TOKENS = /\/\/.*|("""|'''|["'])(?:\\[^]|[^])*?(?:\1|$)|\w+|\S/g;

/** Where a `?` opens an entry of a literal. After an operand, `[?` is an index. */
function entryMarks(source: string): Set<number> {
  const tokens = [...source.matchAll(TOKENS)].filter(([text]) => !text.startsWith('//'));
  const opensEntry = (last = '', before = '') =>
    last === ',' || last === '{' || (last === '[' && (before === 'in' || !/[\w)\]}]$/.test(before)));
  const marks = tokens.filter(
    ([text], at) => text === '?' && opensEntry(tokens[at - 1]?.[0], tokens[at - 2]?.[0]),
  );
  return new Set(marks.map(({ index }) => index));
}

/** The library does not know optional entries, so their marks are blanked, and found again by position. */
function parseWithEntries(source: string): ASTNode {
  const marks = entryMarks(source);
  const tree = parser.parse(source.replaceAll('?', (mark, at: number) => (marks.has(at) ? ' ' : mark))).ast;
  const entries = (marks.size > 0 ? partsOf(tree) : [])
    .flatMap((part) =>
      part.op === 'list' ? part.args : part.op === 'map' ? part.args.map(([key]) => key) : [],
    )
    .sort((a, b) => a.start - b.start);
  for (const mark of marks) optionalEntries.add(entries.find(({ start }) => start > mark) ?? tree);
  return tree;
}

/** Throws `Undecided` for a text that it cannot read. */
export function parse(source: string): ASTNode {
  try {
    return parseWithEntries(source);
  } catch (error) {
    throw error instanceof ParseError ? new Undecided('its syntax is not understood here') : error;
  }
}
