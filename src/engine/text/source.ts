import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { attempt, PatchError, type SourceRange } from '../value/patch-error.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { splitAdjoining } from './adjoining.ts';
import {
  isList,
  parsePieces,
  piecesOf,
  requireReadable,
  type Located,
  type Parsed,
  type ReadOptions,
} from './parse.ts';
import type { Piece } from './pieces.ts';
import type { PieceReader } from './reading.ts';
import { slicerOf } from './spliced.ts';
import { helmTemplateFault, outputFault, unwrap, type Unwrapped } from './wrappers.ts';

/** A document with the way between its values and the text that they came from. */
export interface SourceDocument {
  value: Json;
  /** Lines that hold the document, and perhaps its neighbours. Unlike a range, they cost no parsing. */
  lines: readonly [first: number, last: number];
  /** From the key, if there is one, to the end of the value. */
  rangeOf(path: Path): SourceRange | undefined;
  keyRangeOf(path: Path): SourceRange | undefined;
  /** With no column, the field that the line begins with. */
  pathAt(line: number, column?: number): Path | undefined;
  /** The lines of its start and its name, where they can be told without parsing all of it. */
  opening?(): { line: number; nameLine: number } | undefined;
}

interface Cut {
  bare: string;
  pieces: readonly Piece[];
}

export function locateDocumentsWith(text: string, options: ReadOptions, reader: PieceReader): Located[] {
  return parsePasted(text, options, reader).flatMap(itemsOf);
}

/** A pasted text's documents, not yet parsed, and what stood around them. */
export function cutPasted(text: string, options: ReadOptions): Unwrapped & { pieces: Piece[] } {
  requireReadable(text, { maxBytes: options.maxBytes ?? LIMITS.paneBytes });
  const unwrapped = unwrap(text);
  const fault = outputFault(unwrapped.bare, unwrapped.failedAt);
  if (fault) throw fault;
  return {
    ...unwrapped,
    pieces: blamingTemplates(unwrapped.bare, () => piecesOf(unwrapped.bare).flatMap(splitAdjoining)),
  };
}

function blamingTemplates<T>(text: string, parse: () => T): T {
  const parsed = attempt(parse);
  if (parsed instanceof PatchError) throw (parsed.code === 'syntax' && helmTemplateFault(text)) || parsed;
  return parsed;
}

const parsePasted = (
  text: string,
  options: ReadOptions,
  reader: PieceReader,
  cut: Cut = cutPasted(text, options),
): Parsed[] => blamingTemplates(cut.bare, () => parsePieces(cut.pieces, options, reader));

function itemsOf(parsed: Parsed): Located[] {
  if (!isList(parsed.value)) return [{ parsed, prefix: [] }];
  return (
    parsed.items ?? listAt(parsed.value, ['items']).map((_, index) => ({ parsed, prefix: ['items', index] }))
  );
}

/** Kept, so that an item that did not change is the same object at the next reading. */
const named = new WeakMap<JsonObject, JsonObject>();

/** The server leaves the kind out of the items of a `DeploymentList`. */
function withKindOf(list: Json, item: Json): Json {
  const kind = isList(list) ? stringAt(list, ['kind'])?.slice(0, -'List'.length) : undefined;
  const apiVersion = stringAt(list, ['apiVersion']);
  if (!kind || !apiVersion || !isObject(item) || item['kind'] !== undefined) return item;
  const fresh = { apiVersion, kind, ...item };
  const known = named.get(item);
  const whole = known?.['kind'] === kind && known['apiVersion'] === fresh.apiVersion ? known : fresh;
  named.set(item, whole);
  return whole;
}

const LONGEST_OPENING = 16 * 1024;
/** Comments and a marker, and then a document's keys as far as `metadata.name`. */
const OPENING =
  /^((?:(?:#.*|---| *)\r?\n)*)((?:(?=\w)(?:(?!---).*\r?\n)*?)?metadata:\r?\n(?: {2}.*\r?\n)*? {2}name: )(.*)/;

function openingOf({ offset, lines: [first, last] }: Parsed, value: Json, text: string) {
  const [, above = '', keys = '', name] =
    OPENING.exec(slicerOf(text)(offset, offset + LONGEST_OPENING)) ?? [];
  const line = first + above.split('\n').length - 1;
  const nameLine = line + keys.split('\n').length - 1;
  return name && name === stringAt(value, ['metadata', 'name']) && nameLine <= last
    ? { line, nameLine }
    : undefined;
}

const LEAD = /^[ \t]*(?:- +)*/;

function sourceOf(
  { parsed, prefix }: Located,
  holder: Json,
  text: string,
  { trees }: PieceReader,
): SourceDocument {
  const value = withKindOf(holder, valueAt(parsed.value, prefix) ?? null);
  const find = (path: Path) => {
    const { syntax, document } = parsed.tree();
    return { syntax, entry: trees().entryAt(document?.contents ?? null, [...prefix, ...path]) };
  };
  return {
    value,
    lines: parsed.lines,
    opening: () => (prefix.length === 0 ? openingOf(parsed, value, text) : undefined),
    rangeOf(path) {
      if (valueAt(value, path) === undefined) return undefined;
      const { syntax, entry } = find(path);
      return syntax.rangeOf(...trees().spanOf(entry));
    },
    keyRangeOf(path) {
      if (valueAt(value, path) === undefined) return undefined;
      const { syntax, entry } = find(path);
      return syntax.rangeOf(...trees().spanOf({ node: entry.key ?? entry.node }));
    },
    pathAt(line, column) {
      if (line < parsed.lines[0] || line > parsed.lines[1]) return undefined;
      const { syntax, entry } = find([]);
      const start = syntax.lineStart(line);
      if (start === undefined) return undefined;
      const opening = slicerOf(text)(parsed.offset + start, parsed.offset + start + LONGEST_OPENING);
      const offset = start + (column === undefined ? (LEAD.exec(opening)?.[0].length ?? 0) : column - 1);
      const [from, to] = trees().spanOf(entry);
      return offset < from || offset > to ? undefined : trees().pathAtOffset(entry.node, offset);
    },
  };
}

export const readSourceWith = (
  text: string,
  options: ReadOptions,
  reader: PieceReader,
  cut?: Cut,
): SourceDocument[] =>
  parsePasted(text, options, reader, cut).flatMap((parsed) =>
    itemsOf(parsed).map((item) => sourceOf(item, parsed.value, text, reader)),
  );
