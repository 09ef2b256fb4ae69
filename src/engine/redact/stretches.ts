import { compactJson, formatDocument } from '../text/format.ts';
import { parseDocuments } from '../text/parse.ts';
import { blankWrappers } from '../text/wrappers.ts';
import type { Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';

/** What was taken out of one of the texts. It is for the sender's eyes: `place` may name a hidden key. */
export interface Replacement {
  text: number;
  what: 'value' | 'unreadable' | 'comments';
  /** `Secret db: data.password` */
  place?: string;
}

export interface Redaction {
  texts: string[];
  replacements: Replacement[];
  /** How many different values were hidden. */
  values: number;
}

/** The text between two `---` lines, so that one broken document does not take the others with it. */
export interface Stretch {
  text: string;
  /** Absent if it cannot be read. */
  documents?: Json[];
}

export function stretchesOf(text: string): Stretch[] {
  return blankWrappers(text)
    .split(/^(?=---(?:\s|$))/m)
    .map((stretch) => {
      const documents = attempt(() => parseDocuments(stretch));
      return { text: stretch, documents: documents instanceof PatchError ? undefined : documents };
    });
}

/** Documents in the format of the text that they came from, without its comments, anchors and repeated keys. */
export function writeLike(text: string, documents: Json[]): string {
  const [only] = documents;
  if (only === undefined || documents.length > 1 || !/^\s*[[{]/.test(text))
    return documents.map((document) => formatDocument(document, 'yaml')).join('---\n');
  const isOneLine = !text.trim().includes('\n');
  return isOneLine ? compactJson(only) + (text.endsWith('\n') ? '\n' : '') : formatDocument(only, 'json');
}

export function placeIn(document: Json, field: string): string {
  const name = [['kind'], ['metadata', 'name']].flatMap((path) => stringAt(document, path) ?? []).join(' ');
  return name ? `${name}: ${field}` : field;
}
