import { attempt, PatchError } from '../value/patch-error.ts';
import { readPiece, type Reading } from './reading.ts';
import { readSourceWith, type SourceDocument } from './source.ts';

interface Known {
  text: string;
  outcome: SourceDocument[] | PatchError;
  /** By the text of each document. */
  readings: Map<string, Reading>;
}

/**
 * Reads texts that change a little at a time. Only a document whose own text is new is parsed;
 * every other keeps the identity of its `value`, wherever it has moved.
 */
export class SourceReader {
  readonly #mostTexts: number;
  #recent: Known[] = [];

  constructor(mostTexts = 8) {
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

  #readAfresh(text: string): Known {
    const readings = new Map<string, Reading>();
    const read = (piece: string) => {
      const holder = this.#recent.find((other) => other.readings.has(piece));
      const reading = holder?.readings.get(piece) ?? readPiece(piece);
      readings.set(reading.text, reading);
      return reading;
    };
    return { text, readings, outcome: attempt(() => readSourceWith(text, {}, read)) };
  }
}
