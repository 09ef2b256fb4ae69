import { PatchError } from '../value/patch-error.ts';
import { atMargin, cutAt, marginOf, type Piece } from './pieces.ts';

/** Only a server writes these, and only `kubectl get` wraps its objects in a List. */
const FROM_A_CLUSTER = String.raw`(?:kind: \w*List$|  (?:uid|resourceVersion): )`;

/** Where each object but the first begins, in a document that has both `apiVersion` and `kind` again. */
function laterStarts(text: string, margin: string): number[] {
  const keys = new RegExp(String.raw`${margin}(?:([A-Za-z]\w*):\s|---|\.\.\.)`, 'y');
  const starts: number[] = [];
  let seen = new Set<string>();
  const isWhole = () => seen.has('apiVersion') && seen.has('kind');
  // kubectl sorts the keys, so such as `allowVolumeExpansion` come first.
  let early: number | undefined;
  for (const { index, 1: key = '' } of atMargin(text, keys, margin)) {
    if (key === '') seen = new Set();
    if (isWhole() && (key === 'apiVersion' || key === 'kind')) {
      starts.push(early ?? index);
      seen = new Set();
    }
    seen.add(key);
    early = key && key < 'apiVersion' ? (early ?? index) : undefined;
  }
  return isWhole() ? starts : starts.slice(0, -1);
}

/** `kubectl get` prints no `---`, so two of its outputs in a row would read as one, and the first be lost. */
export function splitAdjoining(piece: Piece): Piece[] {
  const { text } = piece;
  const margin = marginOf(text);
  const lineOf = (pattern: string) => new RegExp(`^${margin}${pattern}`, 'm');
  const starts = laterStarts(text, margin);
  if (starts.length === 0) return [piece];
  const parts = cutAt(piece, starts);
  const isFetched = parts.map((part) => lineOf(FROM_A_CLUSTER).test(part.text));
  const hasMetadata = (part: Piece) => lineOf('metadata:').test(part.text);
  const seam = parts.findIndex((_, index) => index > 0 && !isFetched[index] && !isFetched[index - 1]);
  const line = parts[seam]?.line;
  if (line === undefined) return parts;
  // A template that repeats its first two lines is still one object.
  if (parts.filter(hasMetadata).length < 2) return [piece];
  throw new PatchError(
    'syntax',
    'Another object begins here. Put `---` above it, or else kubectl and Helm read the two as one, and the first is lost.',
    { range: { line, column: 1, endLine: line, endColumn: 2 } },
  );
}
