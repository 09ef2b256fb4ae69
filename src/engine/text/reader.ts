import { LIMITS } from '../value/limits.ts';
import { attempt, PatchError } from '../value/patch-error.ts';
import type { PartSource } from '../value/part.ts';
import { requireFewObjectsWith } from './count.ts';
import { requireReadable } from './parse.ts';
import type { Piece } from './pieces.ts';
import { pieceReader, YAML_TREES, type PieceReader, type Reading } from './reading.ts';
import { editOf, recut, type Edit } from './recut.ts';
import { cutPasted, readSourceWith, type SourceDocument } from './source.ts';
import { describeSkipped } from './wrappers.ts';

interface Known {
  text: string;
  outcome: SourceDocument[] | PatchError;
  skipped?: string;
  /** Of a stream with nothing around it, from which an edit of it can be cut. */
  pieces?: readonly Piece[];
  /** By the text of each document. */
  readings: Map<string, Reading>;
}

/**
 * Reads texts that change a little at a time. Only a document whose own text is new is parsed;
 * every other keeps the identity of its `value`, wherever it has moved.
 */
export class SourceReader {
  readonly #mostTexts: number;
  readonly #pieces: PieceReader;
  readonly #files = new Map<string, Known['outcome']>();
  readonly #piecesOfFiles = new Map<string, Reading>();
  #recent: Known[] = [];

  constructor(parts: PartSource, mostTexts = 8) {
    this.#pieces = pieceReader(() => parts.get(YAML_TREES));
    this.#mostTexts = mostTexts;
  }

  /** The documents in a text, or why there are none. */
  read(text: string): SourceDocument[] | PatchError {
    const known = this.#recent.find((other) => other.text === text) ?? this.#readAfresh(text);
    const others = this.#recent.filter((other) => other !== known);
    // Reading stops at a fault, so a run of broken texts must not push out the last that was read whole.
    const isSuperseded = (other: Known) =>
      [known, other].every(({ outcome }) => outcome instanceof PatchError);
    const superseded = others.length >= this.#mostTexts ? others.findLast(isSuperseded) : undefined;
    this.#recent = [known, ...others.filter((other) => other !== superseded)].slice(0, this.#mostTexts);
    return known.outcome;
  }

  /** What `describeSkipped` says of a text that can be read. */
  skippedIn(text: string): string | undefined {
    return (this.#recent.find((other) => other.text === text) ?? this.#readAfresh(text)).skipped;
  }

  /** Reads a text that does not change. There may be thousands, and all are kept. What two have in common is parsed once. */
  readFile(text: string): SourceDocument[] | PatchError {
    const read = (piece: string) => {
      const reading = this.#piecesOfFiles.get(piece) ?? this.#pieces.read(piece);
      this.#piecesOfFiles.set(reading.text, reading);
      return reading;
    };
    const outcome =
      this.#files.get(text) ?? attempt(() => readSourceWith(text, {}, { ...this.#pieces, read }));
    this.#files.set(text, outcome);
    return outcome;
  }

  requireFewObjects(text: string): void {
    requireFewObjectsWith([this.#editOf(text)?.middle ?? text], this.#pieces);
  }

  #readAfresh(text: string): Known {
    const readings = new Map<string, Reading>();
    const read = (piece: string) => {
      const holder = this.#recent.find((other) => other.readings.has(piece));
      const reading = holder?.readings.get(piece) ?? this.#pieces.read(piece);
      readings.set(reading.text, reading);
      return reading;
    };
    const known: Known = { text, readings, outcome: [] };
    const hasRead = (piece: string) => this.#recent.some((other) => other.readings.has(piece));
    known.outcome = attempt(() => {
      const cut = this.#cut(text);
      const documents = readSourceWith(text, {}, { ...this.#pieces, read, hasRead }, cut);
      known.skipped = describeSkipped(text, cut);
      if (cut.bare === text && cut.pieces.length > 1 && cut.pieces[0]?.offset === 0)
        known.pieces = cut.pieces.map((piece) => ({
          ...piece,
          text: readings.get(piece.text)?.text ?? piece.text,
        }));
      return documents;
    });
    return known;
  }

  #cut(text: string) {
    requireReadable(text, { maxBytes: LIMITS.paneBytes });
    const edit = this.#editOf(text);
    const pieces = edit && attempt(() => recut(edit));
    return Array.isArray(pieces) ? { bare: text, asides: [], pieces } : cutPasted(text, {});
  }

  /** The smallest edit by which a recent text becomes this one. */
  #editOf(text: string): Edit | undefined {
    let best: Edit | undefined;
    const away = (other: Known) => Math.abs(other.text.length - text.length);
    for (const { pieces } of this.#recent.toSorted((a, b) => away(a) - away(b))) {
      const edit = pieces && editOf(pieces, text);
      if (edit && edit.middle.length < (best?.middle.length ?? Infinity)) best = edit;
      // One document is as little as an edit can change.
      if (pieces && edit && edit.before.length + edit.after.length >= pieces.length - 1) break;
    }
    return best;
  }
}
