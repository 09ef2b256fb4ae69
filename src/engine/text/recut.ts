import { splitAdjoining } from './adjoining.ts';
import { splitStream, type Piece } from './pieces.ts';
import { slicerOf } from './spliced.ts';
import { outputFault, unwrap } from './wrappers.ts';

/** An edited stream: the documents that an earlier one has too, and the stretch between them. */
export interface Edit {
  before: readonly Piece[];
  middle: string;
  after: readonly Piece[];
}

const MARKER = /^---\r?\n/;

/** Finds the edit by comparing whole documents, which is far quicker than any search of them. */
export function editOf(earlier: readonly Piece[], text: string): Edit | undefined {
  let [first, last, start, end] = [0, earlier.length, 0, text.length];
  const slice = slicerOf(text);
  const isAt = (piece: Piece | undefined, at: number) =>
    piece !== undefined && at >= start && slice(at, at + piece.text.length) === piece.text;
  for (; isAt(earlier[first], start); first++) start += earlier[first]?.text.length ?? 0;
  for (; last > first && isAt(earlier[last - 1], end - (earlier[last - 1]?.text.length ?? 0)); last--)
    end -= earlier[last - 1]?.text.length ?? 0;
  const middle = slice(start, end);
  const isCutAtMarkers =
    (start === 0 || (slice(start - 1, start) === '\n' && MARKER.test(middle))) &&
    (last === earlier.length || (middle.endsWith('\n') && MARKER.test(earlier[last]?.text ?? '')));
  const isShared = first > 0 || last < earlier.length;
  return isShared && isCutAtMarkers
    ? { before: earlier.slice(0, first), middle, after: earlier.slice(last) }
    : undefined;
}

/** Only such a manifest reads the same alone as inside its stream. A tool's output, a directive or a margin may reach further. */
function standsAlone(text: string): boolean {
  const { bare, failedAt } = unwrap(text);
  return (
    bare === text &&
    !outputFault(text, failedAt) &&
    /^apiVersion:/m.test(text) &&
    !/^[%\uFEFF]|^NOTES:|^NAME: /m.test(text)
  );
}

/** The pieces of the edited text. Nothing, if it must be read whole. */
export function recut({ before, middle, after }: Edit): Piece[] | undefined {
  if (!standsAlone(middle)) return undefined;
  let [offset, line] = [0, 1];
  return [...before, ...splitStream(middle, 0).flatMap(splitAdjoining), ...after].map(({ text, breaks }) => {
    const piece = { text, breaks, offset, line };
    [offset, line] = [offset + text.length, line + breaks];
    return piece;
  });
}
