import { PatchError, type Address, type Json, type SourceDocument } from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import { nearestRange, readObjectsText } from './source.ts';

export interface TextFile {
  name: string;
  text: string;
  /** It changes a key at a time. */
  isPane?: boolean;
  /** The user has no such file, so its lines mean nothing to them. */
  isFetched?: boolean;
  /** It is what the chart or overlay of this name renders, so only the name means something. */
  isRendered?: boolean;
  /** What is read in place of its documents' own values. With no text, these are its documents. */
  values?: Json[];
}

export interface FiledDocument {
  file: TextFile;
  source: SourceDocument;
}

export interface Location {
  file: string;
  line?: number;
}

/** Bad input, said with its file and line in front. */
export function faultAt(
  { code, message, range }: Pick<PatchError, 'code' | 'message' | 'range'>,
  file?: TextFile,
): PatchError {
  const where =
    file && !file.isFetched ? [file.name, !file.isRendered && range?.line].filter(Boolean).join(':') : '';
  return new PatchError(code, where ? `${where}: ${message}` : message);
}

/** Documents that were read already, and of which there is no text to point at. */
export const fetchedFile = (name: string, values: Json[]): TextFile => ({
  name,
  text: '',
  isFetched: true,
  values,
});

const nowhere = () => undefined;
const unplaced = (value: Json): SourceDocument => ({
  value,
  lines: [1, 1],
  rangeOf: nowhere,
  keyRangeOf: nowhere,
  pathAt: nowhere,
});

/** `holdsObjects` holds a pane to the limit of a release. */
export function readFile(
  cache: ReportCache,
  file: TextFile,
  holdsObjects = false,
): FiledDocument[] | PatchError {
  const { text, values, isPane } = file;
  if (values && text === '') return values.map((value) => ({ file, source: unplaced(value) }));
  const sources = isPane
    ? holdsObjects
      ? readObjectsText(cache, text)
      : cache.reader.read(text)
    : cache.reader.readFile(text);
  if (sources instanceof PatchError) return sources;
  return sources.map((source, index) => ({
    file,
    source: values ? { ...source, value: values[index] ?? null } : source,
  }));
}

export const documentsIn = (cache: ReportCache, files: readonly TextFile[]): FiledDocument[] =>
  files.flatMap((file) => {
    const documents = readFile(cache, file);
    if (documents instanceof PatchError) throw faultAt(documents, file);
    return documents;
  });

export const valuesOf = (documents: readonly FiledDocument[]): Json[] =>
  documents.map(({ source }) => source.value);

export function locationOf(document: FiledDocument | undefined, address: Address): Location | undefined {
  if (document?.file.isRendered) return { file: document.file.name };
  const range = document && !document.file.isFetched ? nearestRange(document.source, address) : undefined;
  return range && document && { file: document.file.name, line: range.line };
}
