import {
  attempt,
  locate,
  PatchError,
  readSource,
  type Address,
  type Json,
  type SourceDocument,
} from '../../engine/internal.ts';
import type { Desk } from '../desk.ts';
import type { Location, TextFile } from './types.ts';

export interface FiledDocument {
  file: string;
  source: SourceDocument;
  isFetched?: boolean;
}

/** Bad input, said with its file and line in front. */
export function faultAt({ code, message }: PatchError, place: Partial<Location> | undefined): PatchError {
  const where = [place?.file, place?.line].filter(Boolean).join(':');
  return new PatchError(code, where ? `${where}: ${message}` : message);
}

export function documentsIn(desk: Desk, files: readonly TextFile[]): FiledDocument[] {
  return files.flatMap(({ name, text, isFetched }) => {
    // The desk's reader keeps only a few texts, and a folder has many files.
    const sources = desk.memo.recall('file', [text], () => attempt(() => readSource(text)), Infinity);
    if (sources instanceof PatchError) throw faultAt(sources, { file: name, line: sources.range?.line });
    return sources.map((source) => ({ file: name, source, isFetched }));
  });
}

export const valuesOf = (documents: readonly FiledDocument[]): Json[] =>
  documents.map(({ source }) => source.value);

/** The line of a field, or else of the nearest of its parents that the document has. */
export function locationOf(document: FiledDocument | undefined, address: Address): Location | undefined {
  if (!document || document.isFetched) return undefined;
  const { file, source } = document;
  for (let depth = address.length; depth >= 0; depth--) {
    const path = locate(source.value, address.slice(0, depth));
    const range = path && source.keyRangeOf(path);
    if (range) return { file, line: range.line };
  }
  return undefined;
}
