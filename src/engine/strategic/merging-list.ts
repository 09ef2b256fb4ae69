import { appendAt } from '../value/collections.ts';
import type { Json } from '../value/json.ts';
import { isDeletion } from './directives.ts';

/**
 * A merging list at work. Each key is numbered by where it first stood, and new keys by when they
 * arrived, so that every question about order is a comparison of two numbers.
 */
export class MergingList {
  readonly items: (Json | undefined)[];
  readonly #keyOf: (item: Json) => Json;
  readonly #numberOf = new Map<Json, number>();
  readonly #numbers: number[] = [];
  /** The later items of each key that several share. */
  readonly #duplicates = new Map<number, number[]>();
  readonly #storedLength: number;
  #deleted = 0;
  /** Indexes into `items`, once an order was imposed. */
  #sequence: number[] | undefined;

  constructor(stored: Json[], keyOf: (item: Json) => Json) {
    this.items = stored.slice();
    this.#keyOf = keyOf;
    this.#storedLength = stored.length;
    for (let index = 0; index < stored.length; index++) {
      const key = keyOf(stored[index] ?? null);
      const first = this.#numberOf.get(key);
      this.#numbers.push(first ?? index);
      if (first === undefined) this.#numberOf.set(key, index);
      else appendAt(this.#duplicates, first, index);
    }
  }

  /** The index of the first item with this key. */
  find(key: Json): number | undefined {
    return this.#numberOf.get(key);
  }

  isShared(index: number): boolean {
    return this.#duplicates.has(index);
  }

  add(key: Json, item: Json): void {
    this.#numberOf.set(key, this.items.length);
    this.#numbers.push(this.items.length);
    this.items.push(item);
  }

  /** Takes out every item with this key, and returns them. */
  delete(key: Json): Json[] {
    const first = this.#numberOf.get(key);
    if (first === undefined) return [];
    this.#numberOf.delete(key);
    return [first, ...(this.#duplicates.get(first) ?? [])].map((index) => {
      const item = this.items[index] ?? null;
      this.items[index] = undefined;
      this.#deleted++;
      return item;
    });
  }

  dropDuplicates(): void {
    for (const later of this.#duplicates.values()) for (const index of later) this.items[index] = undefined;
  }

  /** Orders by the patch's own list: new items go as far forward as they can. */
  followPatch(patch: Json[]): void {
    this.#arrange(patch, this.#storedLength);
  }

  /**
   * Orders by `$setElementOrder`. Go adds new items into the memory that deleted ones left, and then
   * takes that memory for the stored order: so for each deletion, one new item counts as stored last.
   */
  followDirective(order: Json[]): void {
    this.#arrange(order, this.#storedLength + this.#deleted);
  }

  /** Named items take the given order. Each other item goes before the first named one that it was stored before. */
  #arrange(order: Json[], storedBelow: number): void {
    const { items } = this;
    const numbers = this.#numbers;
    const ranks = new Int32Array(items.length);
    for (let position = 0; position < order.length; position++) {
      const number = this.#numberOf.get(this.#keyOf(order[position] ?? null));
      if (number !== undefined) ranks[number] ||= position + 1;
    }
    const numberAt = (index: number) => numbers[index] ?? 0;
    const rankAt = (index: number) => ranks[numberAt(index)] ?? 0;
    const named: number[] = [];
    const others: number[] = [];
    for (const index of this.#sequence ?? items.keys()) {
      if (items[index] !== undefined) (rankAt(index) > 0 ? named : others).push(index);
    }
    const first = this.#deletionsLast(others, (a, b) => numberAt(a) - numberAt(b));
    const second = this.#deletionsLast(named, (a, b) => rankAt(a) - rankAt(b));
    const sequence: number[] = [];
    let next = 0;
    for (const index of second) {
      const bound = numberAt(index) < storedBelow ? numberAt(index) : 0;
      while (next < first.length && numberAt(first[next] ?? 0) < bound) sequence.push(first[next++] ?? 0);
      sequence.push(index);
    }
    while (next < first.length) sequence.push(first[next++] ?? 0);
    this.#sequence = sequence;
  }

  /** `$patch: delete` entries are items while the two halves of a three-way patch are joined. */
  #deletionsLast(indexes: number[], compare: (a: number, b: number) => number): number[] {
    const deletes = (index: number) => isDeletion(this.items[index]);
    if (!indexes.some(deletes)) return indexes.length > 1 ? indexes.sort(compare) : indexes;
    return [...indexes.filter((index) => !deletes(index)).sort(compare), ...indexes.filter(deletes)];
  }

  toList(): Json[] {
    return (
      this.#sequence?.map((index) => this.items[index] ?? null) ??
      this.items.filter((item) => item !== undefined)
    );
  }
}
