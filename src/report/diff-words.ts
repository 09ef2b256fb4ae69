import { alignSequences } from '../engine/internal.ts';
import type { Row } from './diff-rows.ts';
import type { WordMark } from './types.ts';

const MOST_PAIRS = 200;
const LONGEST_LINE = 1000;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+|[^]/gu) ?? [];

/** Each removed line with the added line that takes its place: the next for the same field, before any that stays. */
function pairsOf(rows: readonly Row[]): [removed: number, added: number][] {
  const pairs: [number, number][] = [];
  const waiting = new Map<string, number[]>();
  for (const [index, { kind, before, after = before ?? [] }] of rows.entries()) {
    if (pairs.length === MOST_PAIRS) break;
    if (kind !== 'added' && kind !== 'removed') {
      waiting.clear();
      continue;
    }
    const field = JSON.stringify(after.filter((step) => typeof step === 'string'));
    const queue = waiting.get(field) ?? [];
    waiting.set(field, queue);
    const removed = kind === 'added' ? queue.shift() : undefined;
    if (removed !== undefined) pairs.push([removed, index]);
    if (kind === 'removed') queue.push(index);
  }
  return pairs;
}

function unmatched(words: string[], matched: Set<number>, line: number, kind: WordMark['kind']): WordMark[] {
  const marks: WordMark[] = [];
  let column = 1;
  words.forEach((word, index) => {
    const [last, endColumn] = [marks.at(-1), column + word.length];
    if (!matched.has(index)) {
      if (last?.endColumn === column) last.endColumn = endColumn;
      else marks.push({ kind, line, column, endColumn });
    }
    column = endColumn;
  });
  return marks;
}

/** The words that change within a line. */
export function changedWords(rows: readonly Row[]): WordMark[] {
  return pairsOf(rows).flatMap(([removed, added]) => {
    const [was = '', now = ''] = [rows[removed]?.text, rows[added]?.text];
    if (Math.max(was.length, now.length) > LONGEST_LINE) return [];
    const [left, right] = [wordsOf(was), wordsOf(now)];
    const same = alignSequences(left, right);
    return [
      ...unmatched(left, new Set(same.map(([index]) => index)), removed + 1, 'removed'),
      ...unmatched(right, new Set(same.map(([, index]) => index)), added + 1, 'added'),
    ];
  });
}
