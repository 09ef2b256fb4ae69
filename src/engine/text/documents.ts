// Reading with the `yaml` library at hand. What the first patch needs goes through a `SourceReader` instead.
import type { Json } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { requireFewObjectsWith } from './count.ts';
import { parsePieces, piecesOf, requireReadable, type Located, type ReadOptions } from './parse.ts';
import { pieceReader } from './reading.ts';
import { locateDocumentsWith, readSourceWith, type SourceDocument } from './source.ts';
import * as trees from './trees.ts';

const reader = pieceReader(() => trees);

/** The documents in a YAML or JSON text, read as kubectl reads them. */
export function parseDocuments(text: string, options: ReadOptions = {}): Json[] {
  requireReadable(text, { maxBytes: options.maxBytes ?? LIMITS.paneBytes });
  return parsePieces(piecesOf(text), options, reader).map(({ value }) => value);
}

/** The documents in a text as people paste it. A `List` gives its items. */
export const readSource = (text: string, options: ReadOptions = {}): SourceDocument[] =>
  readSourceWith(text, options, reader);

export const locateDocuments = (text: string, options: ReadOptions = {}): Located[] =>
  locateDocumentsWith(text, options, reader);

export const requireFewObjects = (texts: readonly string[]): void => requireFewObjectsWith(texts, reader);
