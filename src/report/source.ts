import { PatchError, stringAt, type Json, type SourceDocument } from '../engine/internal.ts';
import type { Desk } from './desk.ts';
import type { Problem } from './types.ts';

export interface ReadPane {
  documents: SourceDocument[];
  picked: number;
  source?: SourceDocument;
  problem?: Problem;
}

export const toProblem = ({ code, message, range }: PatchError): Problem => ({ code, message, range });

export function readPane(desk: Desk, text: string, pick = 0): ReadPane {
  const documents = desk.reader.read(text);
  if (documents instanceof PatchError) return { documents: [], picked: 0, problem: toProblem(documents) };
  const picked = pick < documents.length ? pick : 0;
  return { documents, picked, source: documents[picked] };
}

/** `Deployment web`, or nothing for a document that names no kind. */
export function nameOf(document: Json | undefined): string | undefined {
  const kind = stringAt(document, ['kind']);
  return kind && `${kind} ${stringAt(document, ['metadata', 'name']) ?? ''}`.trim();
}

/** Unlike an empty pane, which says nothing, an empty `List` says that nothing is there. */
export const holdsEmptyList = (text: string, { documents, problem }: ReadPane): boolean =>
  documents.length === 0 && !problem && /^[^#\n]*\bitems\b/m.test(text);
