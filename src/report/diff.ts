import { formatDocument, isObject, withValueAt, type Json } from '../engine/internal.ts';
import { diffRows, foldUnchanged } from './diff-rows.ts';
import { indexOfLines, type LineIndex } from './line-index.ts';
import { ownerMarks, type OwnerLookup } from './owners.ts';
import type { Detail, Format, LineMark, ShownDiff } from './types.ts';

const LEADING_KEYS = ['apiVersion', 'kind', 'name', 'metadata'];

function compareKeys([a]: [string, Json], [b]: [string, Json]): number {
  const rank = (key: string) =>
    LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length;
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}

/** The server keeps no key order. One order for both sides, with each item's name on top, reads best. */
function inReadingOrder(value: Json): Json {
  if (Array.isArray(value)) return value.map(inReadingOrder);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).toSorted(compareKeys);
  return Object.fromEntries(entries.map(([key, child]) => [key, inReadingOrder(child)]));
}

export interface DiffOptions {
  format: Format;
  detail: Detail;
  /** The sides are a server's objects: `null` means that there is none, and their keys have no order. */
  stored: boolean;
  owners?: { before: OwnerLookup; after: OwnerLookup };
}

export function presentDiff(
  before: Json,
  after: Json,
  { format, detail, stored, owners }: DiffOptions,
): { shown: ShownDiff; before: LineIndex; after: LineIndex } {
  const prepare = (value: Json) => {
    if (!stored) return value;
    if (value === null) return undefined;
    return inReadingOrder(
      detail === 'managed-fields' ? value : withValueAt(value, ['metadata', 'managedFields'], undefined),
    );
  };
  const right = prepare(after);
  const all = diffRows(before === after ? right : prepare(before), right, format);
  const rows = detail === 'changes' ? foldUnchanged(all, format) : all;
  const lines = rows.flatMap(({ kind }, index): LineMark[] =>
    kind ? [{ kind, line: index + 1, endLine: index + 1 }] : [],
  );
  const ownersByLine = rows.map((row) =>
    row.after ? owners?.after(row.after) : row.before && owners?.before(row.before),
  );
  return {
    shown: {
      text: rows.map(({ text }) => text).join('\n'),
      marks: { lines, owners: ownerMarks(ownersByLine) },
      afterText: right === undefined ? '' : formatDocument(right, format),
      added: lines.filter(({ kind }) => kind === 'added').length,
      removed: lines.filter(({ kind }) => kind === 'removed').length,
    },
    before: indexOfLines(rows.map((row) => row.before)),
    after: indexOfLines(rows.map((row) => row.after)),
  };
}
