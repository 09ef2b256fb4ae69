import type { Path } from '../value/path.ts';

/** The server would give an answer here, and the engine cannot say which. The message completes "not checked, as …". */
export class Undecided extends Error {}

/** Counts work, so that no rule or pattern can hang the engine. */
export class Meter {
  /** In about the server's units of cost. It gives this much to each expression, so what fits here fits there. */
  #left = 1_000_000;

  spend(cost: number): void {
    this.#left -= cost;
    if (this.#left < 0) throw new Undecided('it takes too long on this object');
  }
}

export interface Pattern {
  test(text: string, meter: Meter): boolean;
  findAll(text: string, meter: Meter): string[];
}

export interface Runtime {
  meter: Meter;
  /** The field that the result so far hangs on, for a caller that notes each field as it is read. */
  lastRead?: Path;
  /** The pattern, or Go's words for what is wrong with it. Throws `Undecided` for one that is too large. */
  pattern(this: void, source: string): Pattern | { error: string };
}
