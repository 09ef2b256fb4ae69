import { getKey, isObject, type Json } from '../value/json.ts';

/** An item's value for each merge key, as text. Where it has none, the text is empty. */
export type Label = readonly string[];

export interface Slot {
  item: Json;
  readonly label: Label;
}

export const textOf = (value: Json | undefined): string =>
  value === undefined || typeof value === 'object' ? '' : String(value);

export const labelOf = (item: Json, keys: readonly string[]): Label =>
  keys.map((key) => (isObject(item) ? textOf(getKey(item, key)) : ''));

/** A list's items in order, indexed by their first merge key. */
export class KeyedItems {
  readonly #slots = new Set<Slot>();
  readonly #byFirstKey = new Map<string | undefined, Set<Slot>>();

  constructor(items: readonly Json[], keys: readonly string[]) {
    for (const item of items) this.add({ item, label: labelOf(item, keys) });
  }

  get slots(): Slot[] {
    return [...this.#slots];
  }

  add(slot: Slot): void {
    const peers = this.#byFirstKey.get(slot.label[0]) ?? new Set();
    this.#byFirstKey.set(slot.label[0], peers.add(slot));
    this.#slots.add(slot);
  }

  remove(slots: readonly Slot[]): void {
    for (const slot of slots) {
      this.#slots.delete(slot);
      this.#byFirstKey.get(slot.label[0])?.delete(slot);
    }
  }

  /** The items that agree with each part that `label` gives. */
  matching(label: Label): Slot[] {
    const candidates = label[0] ? (this.#byFirstKey.get(label[0]) ?? []) : this.#slots;
    return [...candidates].filter((slot) => label.every((part, at) => !part || part === slot.label[at]));
  }
}
