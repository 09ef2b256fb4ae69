import type { Part } from '../engine/internal.ts';

class NotFetched extends Error {
  readonly part: Part<unknown>;

  constructor(part: Part<unknown>) {
    super('A part of the engine was asked for outside `LazyParts.run`.');
    this.part = part;
  }
}

/** Fetches each part of the engine that is not at hand when it is first asked for. */
export class LazyParts {
  readonly #fetched: Map<Part<unknown>, unknown>;

  constructor(atHand: Iterable<readonly [Part<unknown>, unknown]> = []) {
    this.#fetched = new Map(atHand);
  }

  get<T>(part: Part<T>): T {
    if (!this.#fetched.has(part)) throw new NotFetched(part);
    return this.#fetched.get(part) as T;
  }

  /** The engine is pure, so a run that lacks a part can stop, and start again once it is there. */
  async run<T>(task: () => T): Promise<Awaited<T>> {
    for (;;) {
      try {
        return await task();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        this.#fetched.set(error.part, await error.part.load());
      }
    }
  }
}
