import { splitAdjoining } from '../text/adjoining.ts';
import { compactJson, formatDocument } from '../text/format.ts';
import { parseDocuments } from '../text/documents.ts';
import { blankWrappers } from '../text/wrappers.ts';
import type { Json } from '../value/json.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';

/** What was taken out of one of the texts. It is for the sender's eyes: `place` may name a hidden key. */
export interface Replacement {
  text: number;
  what: 'value' | 'unreadable' | 'comments' | 'wrappers';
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

/** Two outputs of `kubectl get` in a row are two stretches, as they are two documents in a pane. */
function outputsIn(text: string): string[] {
  const pieces = attempt(() => splitAdjoining({ text, offset: 0, line: 1, breaks: 0 }));
  return pieces instanceof PatchError ? [text] : pieces.map((piece) => piece.text);
}

export function stretchesOf(text: string): Stretch[] {
  return blankWrappers(text)
    .split(/^(?=---(?:\s|$))/m)
    .flatMap(outputsIn)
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
  return [name, field].filter(Boolean).join(': ') || 'the whole document';
}
