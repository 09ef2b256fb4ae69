import { formatCount, alignSequences, type Path } from '../engine/internal.ts';
import type { Line } from './diff-lines.ts';
import { slideToItems } from './diff-sliding.ts';
import type { Format } from './types.ts';

/** One line of a diff, with its place on each side that has it. */
export interface Row {
  text: string;
  kind?: 'added' | 'removed' | 'folded';
  before?: Path;
  after?: Path;
  /** The server or kubectl keeps it up to date, so it is no part of the change. */
  bookkeeping?: boolean;
  /** Of such lines, one that admission gives a new object. */
  isAdmitted?: boolean;
}

export function diffRows(left: readonly Line[], right: readonly Line[], format: Format): Row[] {
  // A comma that comes or goes with the next line is no change to this one.
  const comparable = ({ text }: { text: string }) => (format === 'json' ? text.replace(/,$/, '') : text);
  const texts = [left.map(comparable), right.map(comparable)] as const;
  const pairs = alignSequences(...texts);
  for (const side of [0, 1] as const) slideToItems(pairs, side, texts[side]);
  const rows: Row[] = [];
  let [nextLeft, nextRight] = [0, 0];
  for (const [i, j] of [...pairs, [left.length, right.length] as const]) {
    if (i > nextLeft)
      for (const { text, path } of left.slice(nextLeft, i))
        rows.push({ text, kind: 'removed', before: path });
    if (j > nextRight)
      for (const { text, path } of right.slice(nextRight, j)) rows.push({ text, kind: 'added', after: path });
    const same = right[j];
    if (same) rows.push({ text: same.text, before: left[i]?.path, after: same.path });
    nextLeft = i + 1;
    nextRight = j + 1;
  }
  return rows;
}

const CONTEXT = 2;
const SHORT_ENOUGH = 16;
const SHORTEST_FOLD = 3;

export const isChange = ({ kind, bookkeeping }: Row): boolean => kind !== undefined && !bookkeeping;

/** Follows one side of a diff, row by row, and knows the row that opens each step of the current path. */
class Openings {
  readonly rows: number[] = [];
  #path: Path = [];

  enter(path: Path | undefined, row: number): void {
    if (!path) return;
    let depth = 0;
    while (depth < path.length && path[depth] === this.#path[depth]) depth++;
    for (; depth < path.length; depth++) this.rows[depth] = row;
    this.#path = path;
  }
}

/** Each wanted row, its neighbours and the rows that open its parents. */
function withContext(rows: Row[], format: Format, isWanted: (row: Row) => boolean): boolean[] {
  const sides = { before: new Openings(), after: new Openings() };
  const kept = rows.map(() => false);
  rows.forEach((row, index) => {
    sides.before.enter(row.before, index);
    sides.after.enter(row.after, index);
    if (!isWanted(row)) return;
    kept.fill(true, Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    const side = row.after ? 'after' : 'before';
    row[side]?.forEach((step, depth) => {
      const opening = sides[side].rows[depth] ?? index;
      kept[opening] = true;
      // A JSON list item opens with a bare brace; its name is on the next line.
      if (format === 'json' && typeof step === 'number') kept[opening + 1] = true;
    });
  });
  return kept;
}

function foldOf(hidden: Row[]): Row {
  const indent = /^ */.exec(hidden[0]?.text ?? '')?.[0];
  const plain = hidden.filter(({ bookkeeping }) => !bookkeeping).length;
  const parts = [
    plain > 0 && `${formatCount(plain)} unchanged ${plain === 1 ? 'line' : 'lines'}`,
    hidden.some(({ bookkeeping, isAdmitted }) => bookkeeping && !isAdmitted) && 'bookkeeping',
    hidden.some(({ isAdmitted }) => isAdmitted) && 'added by admission',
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
