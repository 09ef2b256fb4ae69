import { alignSequences, renderDocument, type Json, type Path } from '../engine/internal.ts';
import { indexOfLines } from './line-index.ts';
import type { Format } from './types.ts';

/** One line of a diff, with its place on each side that has it. */
export interface Row {
  text: string;
  kind?: 'added' | 'removed' | 'folded';
  before?: Path;
  after?: Path;
}

function linesOf(value: Json | undefined, format: Format) {
  if (value === undefined) return [];
  const { text, linePaths } = renderDocument(value, format);
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line, index) => ({ text: line, path: linePaths[index] ?? [] }));
}

export function diffRows(before: Json | undefined, after: Json | undefined, format: Format): Row[] {
  const [left, right] = [linesOf(before, format), linesOf(after, format)];
  // A comma that comes or goes with the next line is no change to this one.
  const comparable = ({ text }: { text: string }) => (format === 'json' ? text.replace(/,$/, '') : text);
  const pairs = alignSequences(left.map(comparable), right.map(comparable));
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

/** Keeps each change, its neighbours and the lines that open its parents; the rest shrinks to counts. */
export function foldUnchanged(rows: Row[], format: Format): Row[] {
  if (rows.length <= SHORT_ENOUGH || !rows.some(({ kind }) => kind)) return rows;
  const sides = {
    before: indexOfLines(rows.map((row) => row.before)),
    after: indexOfLines(rows.map((row) => row.after)),
  };
  const kept = rows.map(() => false);
  rows.forEach((row, index) => {
    if (!row.kind) return;
    kept.fill(true, Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    const side = row.after ? 'after' : 'before';
    const path = row[side] ?? [];
    for (let depth = 1; depth < path.length; depth++) {
      const parent = sides[side].spanOf(path.slice(0, depth));
      if (!parent) continue;
      kept[parent.line - 1] = true;
      // A JSON list item opens with a bare brace; its name is on the next line.
      if (format === 'json' && typeof path[depth - 1] === 'number') kept[parent.line] = true;
    }
  });
  const shown: Row[] = [];
  let hidden: Row[] = [];
  const flush = () => {
    const indent = /^ */.exec(hidden[0]?.text ?? '')?.[0];
    if (hidden.length < SHORTEST_FOLD) shown.push(...hidden);
    else
      shown.push({
        text: `${indent}… ${hidden.length.toLocaleString('en')} unchanged lines`,
        kind: 'folded',
      });
    hidden = [];
  };
  rows.forEach((row, index) => {
    if (!kept[index]) return void hidden.push(row);
    flush();
    shown.push(row);
  });
  flush();
  return shown;
}
