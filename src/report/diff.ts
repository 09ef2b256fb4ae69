import {
  isAddedByAdmission,
  isBookkeeping,
  isObject,
  Memo,
  objectAt,
  setKey,
  withValueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../engine/internal.ts';
import { comparedLines, textOf } from './diff-lines.ts';
import { diffRows, foldUnchanged, isChange, type Row } from './diff-rows.ts';
import { changedWords } from './diff-words.ts';
import { indexOfLines, type LineIndex } from './line-index.ts';
import { ownerMarks, type OwnerLookup } from './owners.ts';
import type { Detail, Format, LineMark, ShownDiff } from './types.ts';

const LEADING_KEYS = ['apiVersion', 'kind', 'name', 'metadata'];

/** That an object is being deleted is news, though the server writes it. */
const isRoutine = (path: Path) => isBookkeeping({ address: path }) && !String(path[1]).startsWith('deletion');

/** Whether a line of `object` is bookkeeping, or opens annotations that are nothing else. */
function isRoutineIn(object: Json, path: Path): boolean {
  if (path.length !== 2 || path[1] !== 'annotations') return isRoutine(path);
  return Object.keys(objectAt(object, path) ?? {}).every((key) => isRoutine([...path, key]));
}

function rankOf(key: string, holder?: string): number {
  const rank = LEADING_KEYS.indexOf(key);
  return rank >= 0 ? rank : LEADING_KEYS.length + Number(holder === 'metadata' && isRoutine([holder, key]));
}

/** The server keeps no key order. One order for both sides reads best: names on top, bookkeeping last. */
function inReadingOrder(value: Json, holder?: string): Json {
  if (Array.isArray(value)) return value.map((item) => inReadingOrder(item));
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort((a, b) => rankOf(a, holder) - rankOf(b, holder) || (a < b ? -1 : 1));
  const ordered: JsonObject = {};
  for (const key of keys) setKey(ordered, key, inReadingOrder(value[key] ?? null, key));
  return ordered;
}

export interface DiffOptions {
  format: Format;
  detail: Detail;
  /** The sides are a server's objects: `null` means that there is none, and their keys have no order. */
  stored: boolean;
  owners?: { before: OwnerLookup; after: OwnerLookup };
  /** Keeps the lines of `before`, which typing seldom changes. */
  memo?: Memo;
}

export function presentDiff(
  before: Json,
  after: Json,
  { format, detail, stored, owners, memo = new Memo() }: DiffOptions,
): { shown: ShownDiff; before: LineIndex; after: LineIndex } {
  const prepare = (value: Json) => {
    if (!stored) return value;
    if (value === null) return undefined;
    return inReadingOrder(
      detail === 'managed-fields' ? value : withValueAt(value, ['metadata', 'managedFields'], undefined),
    );
  };
  const shownAfter = prepare(after);
  const right = comparedLines(shownAfter, format);
  const left =
    before === after
      ? right
      : memo.recall(
          'lines before',
          [before, format, detail, stored],
          () => comparedLines(prepare(before), format),
          1,
        );
  const sorted = (row: Row): Row => {
    const path = row.after ?? row.before ?? [];
    if (stored && before === null && isAddedByAdmission(after, path))
      return { ...row, bookkeeping: true, isAdmitted: true };
    return stored && path[0] === 'metadata' && isRoutineIn(row.after ? after : before, path)
      ? { ...row, bookkeeping: true }
      : row;
  };
  const all = diffRows(left, right, format).map(sorted);
  const changes = all.filter(isChange);
  const rows = detail === 'changes' ? foldUnchanged(all, format) : all;
  const lines = rows.flatMap(({ kind, bookkeeping, after: path }, index): LineMark[] =>
    kind
      ? [{ kind, line: index + 1, endLine: index + 1, minor: bookkeeping && path?.[1] !== 'managedFields' }]
      : [],
  );
  const ownersByLine = rows.map((row) =>
    row.after ? owners?.after(row.after) : row.before && owners?.before(row.before),
  );
  return {
    shown: {
      text: rows.map(({ text }) => text).join('\n'),
      marks: { lines, words: changedWords(rows), owners: ownerMarks(ownersByLine) },
      afterText: shownAfter === undefined ? '' : textOf(shownAfter, right, format),
      added: changes.filter(({ kind }) => kind === 'added').length,
      removed: changes.filter(({ kind }) => kind === 'removed').length,
    },
    before: indexOfLines(rows.map((row) => row.before)),
    after: indexOfLines(rows.map((row) => row.after)),
  };
}
