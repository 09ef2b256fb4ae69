/** A function that says whether it has been given this value before. */
export function repeats<T>(): (value: T) => boolean {
  const seen = new Set<T>();
  return (value) => {
    const isRepeat = seen.has(value);
    seen.add(value);
    return isRepeat;
  };
}

export function appendAt<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/** Spares runs the work that they share. Documents are told apart by identity, so none may change while it is in use. */
export class Memo {
  readonly #answers = new Map<string, { from: unknown[]; answer: unknown }[]>();

  recall<T>(name: string, from: unknown[], compute: () => T, mostKept = 3): T {
    const kept = this.#answers.get(name) ?? [];
    const known = kept.find((other) => isSameList(other.from, from)) ?? { from, answer: compute() };
    if (known !== kept[0])
      this.#answers.set(name, [known, ...kept.filter((other) => other !== known)].slice(0, mostKept));
    return known.answer as T;
  }

  /** The same for an answer that is quicker to work out from the last one. */
  update<T>(name: string, from: unknown[], compute: (last: T | undefined) => T): T {
    const last = this.#answers.get(name)?.[0]?.answer as T | undefined;
    return this.recall(name, from, () => compute(last), 1);
  }
}
