import type { LineSpan } from '../../report/types.ts';
import { yamlBlocks } from './yaml-blocks.ts';

/** A fold takes a line itself. */
const SHORTEST_FOLD = 2;

function foldsBetween(kept: number[], count: number): LineSpan[] {
  const bounds = [
    0,
    ...kept.filter((line) => line > 0 && line <= count).toSorted((a, b) => a - b),
    count + 1,
  ];
  return bounds
    .slice(1)
    .map((next, at) => ({ line: (bounds[at] ?? 0) + 1, endLine: next - 1 }))
    .filter(({ line, endLine }) => endLine - line + 1 >= SHORTEST_FOLD);
}

/**
 * Ways to fold a text around its `named` lines, from not at all to everything else. What goes first is
 * what is far from them, then their neighbours, the `changed` lines, and their parents from the outside in.
 * A diff, which has `changed` lines, is always folded: the rest of it is defaults and bookkeeping.
 */
export function excerpts(lines: readonly string[], named: number[], changed?: number[]): LineSpan[][] {
  const blocks = yamlBlocks(lines).toSorted((a, b) => b.start - a.start);
  const parentsOf = (children: number[], nearest = Infinity) =>
    children.flatMap((line) =>
      blocks
        .filter(({ start, end }) => start < line && line <= end)
        .slice(0, nearest)
        .map(({ start }) => start),
    );
  const wanted = [...named, ...(changed ?? [])];
  const around = (reach: number) =>
    wanted.flatMap((line) => Array.from({ length: 2 * reach + 1 }, (_, at) => line - reach + at));
  const kept = [
    ...(changed ? [0] : [3, 1, 0]).map((reach) => [...around(reach), ...parentsOf(wanted)]),
    [...wanted, ...parentsOf(wanted, 2)],
    ...[Infinity, 2, 1, 0].map((nearest) => [...named, ...parentsOf(named, nearest)]),
  ];
  const ways = kept.map((shown) => foldsBetween(shown, lines.length));
  return changed ? ways : [[], ...ways];
}
