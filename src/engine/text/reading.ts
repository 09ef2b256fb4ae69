import type { Document } from 'yaml';
import type { Json } from '../value/json.ts';
import { requireRoom, requireShallow } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { Part } from '../value/part.ts';
import { parseJson } from './json.ts';
import { parsePrinted } from './printed.ts';
import type { Syntax } from './syntax.ts';

type Trees = typeof import('./trees.ts');

/** JSON and YAML as programs print it are read without the library, until a position is asked for. */
export const YAML_TREES: Part<Trees> = { load: () => import('./trees.ts') };

export interface PieceReader {
  /** It may answer from a cache. */
  read: (text: string) => Reading;
  /** Whether the cache has this text as one piece. */
  hasRead?: (text: string) => boolean;
  trees: () => Trees;
}

export const pieceReader = (trees: () => Trees): PieceReader => ({
  read: (text) => readPiece(text, trees),
  trees,
});

/** What a piece of text holds, wherever it stands: its lines count from its own start. */
export interface Reading {
  text: string;
  documents: { value: Json; /** Among the syntax's documents. */ index: number }[];
  isJson: boolean;
  /** How many bytes its aliases stand for. */
  expansion: number;
  syntax(): Syntax;
  fault?: PatchError;
  /** A fault to kubectl alone. */
  objection?: PatchError;
}

/** A tree takes some fifty times the memory of its text, so a long text's is built again if a position is asked for. */
const LONGEST_WITH_TREE = 32 * 1024;
// oxlint-disable-next-line no-control-regex -- These are what it looks for.
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f]/;

const isBlank = ({ contents }: Document.Parsed) => !contents || contents.range[0] === contents.range[1];

function requirePrintable(text: string): void {
  const found = CONTROL.exec(text);
  if (!found) return;
  const before = text.slice(0, found.index).split('\n');
  const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1];
  const code = found[0].charCodeAt(0).toString(16).padStart(4, '0');
  const message = `YAML does not allow the control character U+${code.toUpperCase()}, which a terminal's colours may have left. Delete it, or write \`\\u${code}\` in double quotes.`;
  throw new PatchError('syntax', message, { range: { line, column, endLine: line, endColumn: column + 1 } });
}

function readPiece(slice: string, trees: () => Trees): Reading {
  // A slice, and every value cut from it, would keep the whole of an old text alive.
  const text = ` ${slice}`.slice(1);
  let kept: Syntax | undefined;
  const reading: Reading = {
    text,
    documents: [],
    isJson: /^\s*(?:\[\s*)?\{\s*"/.test(text),
    expansion: 0,
    syntax: () => (kept ??= trees().parseSyntax(text)),
  };
  if (/^[ \n]*$/.test(text)) return reading;
  const fault = attempt(() => {
    const json = parseJson(text);
    if (json !== undefined) {
      requireShallow(json);
      Object.assign(reading, { isJson: true, documents: [{ value: json, index: 0 }] });
      return;
    }
    requirePrintable(text);
    const printed = parsePrinted(text);
    if (printed !== undefined) {
      reading.documents.push({ value: printed, index: 0 });
      return;
    }
    const syntax = trees().parseSyntax(text);
    if (text.length <= LONGEST_WITH_TREE) kept = syntax;
    for (const [index, document] of syntax.documents.entries()) {
      if (isBlank(document)) continue;
      const { value, expansion, objection } = trees().composeValue(document.contents, syntax);
      reading.documents.push({ value, index });
      reading.objection ??= objection;
      reading.expansion = requireRoom(reading.expansion + expansion);
    }
  });
  return fault ? { ...reading, fault } : reading;
}
