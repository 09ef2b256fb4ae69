import { isSameList } from '../value/collections.ts';
import type { Cluster, Read } from './cluster.ts';

/** What was read of a state, with its answers. Findings and fixes read later, and add to it. */
export class Reads {
  #state: Cluster;
  readonly #answers = new Map<string, { read: Read; answer: readonly unknown[] }>();

  constructor(state: Cluster) {
    this.#state = state;
  }

  holdIn(state: Cluster): boolean {
    return [...this.#answers.values()].every(({ read, answer }) => isSameList(read(state), answer));
  }

  watch(state: Cluster): Cluster {
    this.#state = state;
    return state.watched((key, read) => {
      if (!this.#answers.has(key)) this.#answers.set(key, { read, answer: read(this.#state) });
    });
  }
}
