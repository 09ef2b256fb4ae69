/** Spares runs the work that they share. Documents are told apart by identity, so none may change while it is in use. */
export class Memo {
  readonly #answers = new Map<string, { from: unknown[]; answer: unknown }[]>();

  recall<T>(name: string, from: unknown[], compute: () => T, mostKept = 3): T {
    const kept = this.#answers.get(name) ?? [];
    const known = kept.find(
      (other) => other.from.length === from.length && other.from.every((part, index) => part === from[index]),
    ) ?? { from, answer: compute() };
    this.#answers.set(name, [known, ...kept.filter((other) => other !== known)].slice(0, mostKept));
    return known.answer as T;
  }

  /** The same for an answer that is quicker to work out from the last one. */
  update<T>(name: string, from: unknown[], compute: (last: T | undefined) => T): T {
    const last = this.#answers.get(name)?.[0]?.answer as T | undefined;
    return this.recall(name, from, () => compute(last), 1);
  }
}
