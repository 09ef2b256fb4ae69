import { LIMITS, tooManyObjects } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import { listAt } from '../value/path.ts';
import { splitAdjoining } from './adjoining.ts';
import { parseJson } from './json.ts';
import { isList, listInParts } from './parse.ts';
import { splitStream, type Piece } from './pieces.ts';
import type { PieceReader } from './reading.ts';
import { blankWrappers } from './wrappers.ts';

/** Each object has this word, so a text that has few of it needs no closer look. */
function mentionsOfMetadata(text: string): number {
  let count = 0;
  for (let at = text.indexOf('metadata'); at >= 0; at = text.indexOf('metadata', at + 1)) count++;
  return count;
}

function objectsIn(piece: Piece, { read }: PieceReader): number {
  const items = listInParts(piece, read, LIMITS.objectBytes)?.list.items;
  if (items) return items.length;
  // JSON on one line cannot be cut, and is quick to read whole.
  const value = /"items"/.test(piece.text) ? (parseJson(piece.text) ?? null) : null;
  if (isList(value)) return listAt(value, ['items']).length;
  return /^[^#\n]*\bkind"?:(?!\s*"?List\b)/m.test(piece.text) ? 1 : 0;
}

/** Refuses a release of too many objects before they are parsed. The count may fall short, and is never too high. */
export function requireFewObjectsWith(texts: readonly string[], reader: PieceReader): void {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  if (sum(texts.map(mentionsOfMetadata)) <= LIMITS.releaseObjects) return;
  const countIn = (text: string) => {
    if (text.length > LIMITS.paneBytes) return 0;
    const pieces = attempt(() => splitStream(blankWrappers(text), 0).flatMap(splitAdjoining));
    return pieces instanceof PatchError ? 0 : sum(pieces.map((piece) => objectsIn(piece, reader)));
  };
  if (sum(texts.map(countIn)) > LIMITS.releaseObjects) throw tooManyObjects();
}
