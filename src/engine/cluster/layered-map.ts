const MOST_RECENT = 16;

interface Recent<T> {
  key: string;
  value: T;
  earlier: Recent<T> | undefined;
  count: number;
}

const NOTHING = new Map<string, never>();

/** A map that never changes. New entries are chained in front of the settled ones, which are seldom copied. */
export class LayeredMap<T> {
  readonly #settled: ReadonlyMap<string, T>;
  readonly #recent: Recent<T> | undefined;
  #inOrder?: readonly T[];

  constructor(settled: ReadonlyMap<string, T> = NOTHING, recent?: Recent<T>) {
    this.#settled = settled;
    this.#recent = recent;
  }

  get(key: string): T | undefined {
    for (let entry = this.#recent; entry; entry = entry.earlier) if (entry.key === key) return entry.value;
    return this.#settled.get(key);
  }

  /** Sorted. */
  get keys(): string[] {
    return [...this.#whole().keys()].sort();
  }

  /** In the order of their keys. */
  get values(): readonly T[] {
    return (this.#inOrder ??= this.keys.map((key) => this.get(key) as T));
  }

  with(key: string, value: T): LayeredMap<T> {
    const count = (this.#recent?.count ?? 0) + 1;
    return count > MOST_RECENT
      ? new LayeredMap(this.#whole().set(key, value))
      : new LayeredMap(this.#settled, { key, value, earlier: this.#recent, count });
  }

  #whole(): Map<string, T> {
    const whole = new Map(this.#settled);
    for (let entry = this.#recent; entry; entry = entry.earlier)
      whole.set(entry.key, this.get(entry.key) as T);
    return whole;
  }
}
