import { alignSequences, type Json, type Path } from '../engine/internal.ts';
import { comparedLines } from './diff-lines.ts';
import { slideToItems } from './diff-sliding.ts';
import { indexOfLines } from './line-index.ts';
import type { Format } from './types.ts';

/** One line of a diff, with its place on each side that has it. */
export interface Row {
  text: string;
  kind?: 'added' | 'removed' | 'folded';
  before?: Path;
  after?: Path;
  /** The server or kubectl keeps it up to date, so it is no part of the change. */
  bookkeeping?: boolean;
}

export function diffRows(before: Json | undefined, after: Json | undefined, format: Format): Row[] {
  const [left, right] = [comparedLines(before, format), comparedLines(after, format)];
  // A comma that comes or goes with the next line is no change to this one.
  const comparable = ({ text }: { text: string }) => (format === 'json' ? text.replace(/,$/, '') : text);
  const texts = [left.map(comparable), right.map(comparable)] as const;
  const pairs = alignSequences(...texts);
  for (const side of [0, 1] as const) slideToItems(pairs, side, texts[side]);
  const rows: Row[] = [];
  let [nextLeft, nextRight] = [0, 0];
  for (const [i, j] of [...pairs, [left.length, right.length] as const]) {
    for (const { text, path } of left.slice(nextLeft, i)) rows.push({ text, kind: 'removed', before: path });
    for (const { text, path } of right.slice(nextRight, j)) rows.push({ text, kind: 'added', after: path });
    const same = right[j];
    if (same) rows.push({ text: same.text, before: left[i]?.path, after: same.path });
    [nextLeft, nextRight] = [i + 1, j + 1];
  }
  return rows;
}

const CONTEXT = 2;
const SHORT_ENOUGH = 16;
const SHORTEST_FOLD = 3;

export const isChange = ({ kind, bookkeeping }: Row): boolean => kind !== undefined && !bookkeeping;

/** Each wanted row, its neighbours and the rows that open its parents. */
function withContext(rows: Row[], format: Format, isWanted: (row: Row) => boolean): boolean[] {
  const sides = {
    before: indexOfLines(rows.map((row) => row.before)),
    after: indexOfLines(rows.map((row) => row.after)),
  };
  const kept = rows.map(() => false);
  rows.forEach((row, index) => {
    if (!isWanted(row)) return;
    kept.fill(true, Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    const side = row.after ? 'after' : 'before';
    const path = row[side] ?? [];
    for (let depth = 1; depth <= path.length; depth++) {
      const parent = sides[side].spanOf(path.slice(0, depth));
      if (!parent) continue;
      kept[parent.line - 1] = true;
      // A JSON list item opens with a bare brace; its name is on the next line.
      if (format === 'json' && typeof path[depth - 1] === 'number') kept[parent.line] = true;
    }
  });
  return kept;
}

function foldOf(hidden: Row[]): Row {
  const indent = /^ */.exec(hidden[0]?.text ?? '')?.[0];
  const plain = hidden.filter(({ bookkeeping }) => !bookkeeping).length;
  const parts = [
    plain > 0 && `${plain.toLocaleString('en')} unchanged ${plain === 1 ? 'line' : 'lines'}`,
    plain < hidden.length && 'bookkeeping',
  ];
  return { text: `${indent}… ${parts.filter(Boolean).join(', and ')}`, kind: 'folded' };
}

/** Keeps the wanted rows in their context. The rest shrinks to counts, and bookkeeping always does. */
export function foldUnchanged(rows: Row[], format: Format, isWanted = isChange): Row[] {
  const showsAll =
    rows.filter(({ bookkeeping }) => !bookkeeping).length <= SHORT_ENOUGH || !rows.some(isWanted);
  const kept = showsAll ? undefined : withContext(rows, format, isWanted);
  const shown: Row[] = [];
  let hidden: Row[] = [];
  const flush = () => {
    if (hidden.length >= SHORTEST_FOLD || hidden.some(({ bookkeeping }) => bookkeeping))
      shown.push(foldOf(hidden));
    else shown.push(...hidden);
    hidden = [];
  };
  rows.forEach((row, index) => {
    if (row.bookkeeping ? !isWanted(row) : kept?.[index] === false) return void hidden.push(row);
    flush();
    shown.push(row);
  });
  flush();
  return shown;
}
