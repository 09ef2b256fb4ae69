import type { Document } from 'yaml';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { LIMITS, requireRoom, requireShallow, tooLarge } from '../value/limits.ts';
import { PatchError, type SourceRange } from '../value/patch-error.ts';
import { listAt, stringAt, valueAt, type Path } from '../value/path.ts';
import { SAVE_AS_UTF8 } from './decode.ts';
import { byteLength, compactJson } from './format.ts';
import { parseJson } from './json.ts';
import { splitList, splitStream, withLineFeeds, type Piece } from './pieces.ts';
import type { PieceReader, Reading } from './reading.ts';
import { slicerOf } from './spliced.ts';
import type { Syntax } from './syntax.ts';

export interface ReadOptions {
  /** Takes the place of both limits: of the whole text, and of one object. */
  maxBytes?: number;
  /** For a file that is not meant for kubectl, which refuses some sound YAML. */
  isOwnFormat?: boolean;
}

/** One document. Its tree may be built only when a position is asked for. */
export interface Parsed {
  value: Json;
  /** Where the stretch of text that `tree` describes begins. */
  offset: number;
  isJson: boolean;
  /** The first and last line of that stretch. */
  lines: [first: number, last: number];
  tree(): { syntax: Syntax; document: Document.Parsed | undefined };
  /** A long List's items, each read on its own. */
  items?: Located[];
}

/** Where a document is: all of a parsed one, or a part of it. */
export interface Located {
  parsed: Parsed;
  prefix: Path;
}

const START: SourceRange = { line: 1, column: 1, endLine: 1, endColumn: 2 };
/** A shorter List is read whole at no cost that shows. */
const SHORTEST_SPLIT_LIST = 64 * 1024;

/** A custom kind may be named `AllowList` and have `items`, but then it has a name too. */
export const isList = (value: Json): value is JsonObject =>
  isObject(value) &&
  stringAt(value, ['kind'])?.endsWith('List') === true &&
  (value['kind'] === 'List' || stringAt(value, ['metadata', 'name']) === undefined) &&
  (Array.isArray(value['items']) || value['items'] === null);

const exceeds = (text: string, maxBytes: number) =>
  text.length > maxBytes || (text.length * 3 > maxBytes && byteLength(text) > maxBytes);

export function requireReadable(text: string, { maxBytes = LIMITS.objectBytes }: ReadOptions): void {
  if (exceeds(text, maxBytes)) throw tooLarge(maxBytes);
  if (slicerOf(text)(0, 1000).includes('\0')) {
    throw new PatchError('encoding', `This looks like UTF-16. ${SAVE_AS_UTF8}`, { range: START });
  }
}

const movedTo = ({ line }: Piece, range: SourceRange): SourceRange => ({
  ...range,
  line: range.line + line - 1,
  endLine: range.endLine + line - 1,
});

function placed(piece: Piece, reading: Reading): Parsed[] {
  const { fault } = reading;
  if (fault)
    throw new PatchError(fault.code, fault.message, { range: fault.range && movedTo(piece, fault.range) });
  return reading.documents.map(({ value, index }) => ({
    value,
    offset: piece.offset,
    isJson: reading.isJson,
    lines: [piece.line, piece.line + piece.breaks],
    tree() {
      const own = reading.syntax();
      const syntax: Syntax = {
        ...own,
        rangeOf: (start, end) => movedTo(piece, own.rangeOf(start, end)),
        lineStart: (line) => own.lineStart(line - piece.line + 1),
      };
      return { syntax, document: own.documents[index] };
    },
  }));
}

/** A long List as its items' texts, with all else of it read. */
export function listInParts(piece: Piece, read: PieceReader['read'], objectBytes: number) {
  const list = piece.text.length >= SHORTEST_SPLIT_LIST ? splitList(piece) : undefined;
  if (!list || exceeds(list.envelope, objectBytes)) return undefined;
  const reading = read(list.envelope);
  const envelope = reading.documents.length === 1 ? reading.documents[0]?.value : undefined;
  const isEmptied = envelope !== undefined && isList(envelope) && listAt(envelope, ['items']).length === 0;
  return isEmptied ? { list, reading, envelope } : undefined;
}

/** A byte order mark gives way to nothing, and so counts toward the offset. */
export function piecesOf(written: string): Piece[] {
  const text = withLineFeeds(written.replace(/^\uFEFF/, ''));
  return splitStream(text, written.length - text.length);
}

export function parsePieces(
  pieces: readonly Piece[],
  { maxBytes, isOwnFormat }: ReadOptions,
  { read, trees, hasRead }: PieceReader,
): Parsed[] {
  const objectBytes = maxBytes ?? LIMITS.objectBytes;
  let expansion = 0;

  function parsePiece(piece: Piece): Parsed[] {
    // JSON on one line cannot be cut, and is quick to read whole.
    if (exceeds(piece.text, objectBytes) && !isJsonList(piece.text, objectBytes))
      throw tooLarge(objectBytes, movedTo(piece, START));
    const reading = read(piece.text);
    expansion = requireRoom(expansion + reading.expansion);
    return placed(piece, isOwnFormat ? reading : { ...reading, fault: reading.fault ?? reading.objection });
  }

  function parseList(piece: Piece): Parsed[] | undefined {
    const parts = listInParts(piece, read, objectBytes);
    if (!parts) return undefined;
    const { list, reading, envelope } = parts;
    const items = list.items
      .flatMap(parsePiece)
      .flatMap((parsed): Located[] =>
        list.isYaml
          ? listAt(parsed.value, []).map((_, index) => ({ parsed, prefix: [index] }))
          : [{ parsed, prefix: [] }],
      );
    const value = {
      ...envelope,
      items: items.map(({ parsed, prefix }) => valueAt(parsed.value, prefix) ?? null),
    };
    const whole = {
      ...reading,
      documents: [{ value, index: 0 }],
      syntax: () => trees().parseSyntax(piece.text),
    };
    return placed(piece, whole).map((parsed) => ({ ...parsed, items }));
  }

  return pieces.flatMap(
    (piece) => (hasRead?.(piece.text) ? undefined : parseList(piece)) ?? parsePiece(piece),
  );
}

function isJsonList(text: string, objectBytes: number): boolean {
  const value = parseJson(text) ?? null;
  requireShallow(value);
  return isList(value) && listAt(value, ['items']).every((item) => !exceeds(compactJson(item), objectBytes));
}
