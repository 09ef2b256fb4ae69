import type { Cluster } from '../cluster/cluster.ts';
import type { Json } from '../value/json.ts';

/** Keeps the last plan's work for each object. Documents are told apart by identity, so none may change meanwhile. */
export class ReleaseMemo {
  readonly #answers = new Map<string, Map<string, { from: readonly unknown[]; answer: unknown }>>();
  #cluster?: Cluster;

  /** The same cluster as last time where it can be, and else one that shares its compiled CRDs. */
  clusterWith(base: Cluster, crds: readonly Json[]): Cluster {
    this.#cluster = (this.#cluster?.parts === base.parts ? this.#cluster : base).withCrds(crds);
    return this.#cluster;
  }

  recall<T>(key: string, question: string, from: readonly unknown[], compute: () => T): T {
    const answers = this.#answers.get(key) ?? new Map();
    const known = answers.get(question) as { from: readonly unknown[]; answer: T } | undefined;
    if (known && from.every((part, index) => part === known.from[index])) return known.answer;
    const answer = compute();
    this.#answers.set(key, answers.set(question, { from, answer }));
    return answer;
  }

  keepOnly(keys: ReadonlySet<string>): void {
    for (const key of this.#answers.keys()) if (!keys.has(key)) this.#answers.delete(key);
  }
}
