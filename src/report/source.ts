import {
  attempt,
  locate,
  PatchError,
  stringAt,
  type Address,
  type Json,
  type ObjectRole,
  type SourceDocument,
  type SourceRange,
} from '../engine/internal.ts';
import type { ReportCache } from './cache.ts';
import type { Problem } from './types.ts';

export interface ReadPane {
  documents: SourceDocument[];
  picked: number;
  source?: SourceDocument;
  problem?: Problem;
}

export const OBJECT_ROLES: readonly ObjectRole[] = ['original', 'modified', 'live'];

export type CasePanes = Record<ObjectRole | 'patch', ReadPane>;

/** Where a field is written, or else the nearest of its parents that the document has. */
export function nearestRange(source: SourceDocument, address: Address): SourceRange | undefined {
  for (let depth = address.length; depth >= 0; depth--) {
    const path = locate(source.value, address.slice(0, depth));
    const range = path && source.keyRangeOf(path);
    if (range) return range;
  }
  return undefined;
}

export const problemAt = ({ code, message, range, path }: PatchError, source?: SourceDocument): Problem => ({
  code,
  message,
  range: range ?? (source && path && nearestRange(source, path)),
});

function paneOf(documents: SourceDocument[] | PatchError, pick: number): ReadPane {
  if (documents instanceof PatchError) return { documents: [], picked: 0, problem: problemAt(documents) };
  const picked = pick < documents.length ? pick : 0;
  return { documents, picked, source: documents[picked] };
}

export const readPane = (cache: ReportCache, text: string, pick = 0): ReadPane =>
  paneOf(cache.reader.read(text), pick);

/** Original, Modified or Live, which may hold no more objects than a release. */
export const readObjectsText = (cache: ReportCache, text: string): SourceDocument[] | PatchError =>
  cache.memo.recall('count', [text], () => attempt(() => cache.reader.requireFewObjects(text))) ??
  cache.reader.read(text);

export const readObjects = (cache: ReportCache, text: string, pick = 0): ReadPane =>
  paneOf(readObjectsText(cache, text), pick);

export const skippedIn = (cache: ReportCache, text: string): string | undefined =>
  cache.reader.skippedIn(text);

/** `Deployment web`, or nothing for a document that names no kind. */
export function nameOf(document: Json | undefined): string | undefined {
  const kind = stringAt(document, ['kind']);
  return kind && `${kind} ${stringAt(document, ['metadata', 'name']) ?? ''}`.trim();
}

/** Of a text with no documents: unlike an empty pane, which says nothing, an empty `List` says that nothing is there. */
export const holdsEmptyList = (text: string): boolean => /^[^#\n]*\bitems\b/m.test(text);
