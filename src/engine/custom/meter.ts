/** The server would give an answer here, and the engine cannot say which. The message completes "not checked, as …". */
export class Undecided extends Error {}

/** Counts work, so that no rule or pattern can hang the engine. */
export class Meter {
  #left: number;

  constructor(budget: number) {
    this.#left = budget;
  }

  spend(cost: number): void {
    this.#left -= cost;
    if (this.#left < 0) throw new Undecided('it takes too long on this object');
  }
}
