import { fieldSchema, type Schema } from '../schema/model.ts';
import { childAt, type Address, type Path, type Selector } from '../value/path.ts';
import { canonicalJson, getKey, isObject, type Json } from '../value/json.ts';
import { matchItems, type Slot } from './match-items.ts';

/** Sends a key of one side to another field and side, or nowhere. A patch's directives are placed with it. */
export type Router<Side extends string> = (side: Side, key: string) => [Side, string] | undefined;

/** Up to this many children are searched in turn, since an index for each would cost more. */
const MOST_SEARCHED = 8;

/** One field in several versions of an object at once. List items are matched by key, not by position. */
export class Field<Side extends string> {
  readonly values: Partial<Record<Side, Json>>;
  readonly schema: Schema | undefined;
  readonly parent: Field<Side> | undefined;
  readonly selector: Selector;
  isRenamed = false;
  /** Its key or index on each side. */
  readonly #steps: Partial<Record<Side, string | number>>;
  readonly #route: Router<Side>;
  #address?: Address;
  #children?: Field<Side>[];
  #indexes?: Map<string, Map<string | number, Field<Side>>>;

  constructor(slot: Slot<Side>, schema: Schema | undefined, route: Router<Side>, parent?: Field<Side>) {
    this.values = slot.values;
    this.#steps = slot.steps;
    this.selector = slot.selector;
    this.schema = schema;
    this.parent = parent;
    this.#route = route;
  }

  static root<Side extends string>(
    values: Partial<Record<Side, Json>>,
    schema?: Schema,
    route: Router<Side> = (side, key) => [side, key],
  ): Field<Side> {
    return new Field({ values, steps: {}, selector: '' }, schema, route);
  }

  get address(): Address {
    return (this.#address ??= this.parent ? [...this.parent.address, this.selector] : []);
  }

  get isItem(): boolean {
    return typeof this.selector !== 'string';
  }

  /** Itself, then each field that holds it. */
  get lineage(): Field<Side>[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  get children(): Field<Side>[] {
    return (this.#children ??= this.#split());
  }

  /** This item and the one that takes its place under another name, as one. */
  renamedTo(successor: Field<Side>): Field<Side> {
    const [values, steps] = [
      { ...this.values, ...successor.values },
      { ...this.#steps, ...successor.#steps },
    ];
    const joined = new Field(
      { values, steps, selector: this.selector },
      this.schema,
      this.#route,
      this.parent,
    );
    joined.isRenamed = true;
    return joined;
  }

  indexIn(side: Side): number | undefined {
    const step = this.#steps[side];
    return typeof step === 'number' ? step : undefined;
  }

  pathIn(side: Side): Path | undefined {
    if (this.values[side] === undefined) return undefined;
    const step = this.#steps[side];
    if (!this.parent || step === undefined) return [];
    // A directive's side begins at its key; the way to that is the patch's own.
    const above = childAt(this.parent.values[side], step) === undefined ? ('patch' as Side) : side;
    return [...(this.parent.pathIn(above) ?? []), step];
  }

  /** The child that a selector names. An index counts on `side`. Of several items that match, the first. */
  child(selector: Selector, side: Side): Field<Side> | undefined {
    if (typeof selector === 'string' && this.children.length <= MOST_SEARCHED)
      return this.children.find((child) => child.selector === selector);
    if (typeof selector === 'string')
      return this.#lookUp('name', selector, (child) => (child.isItem ? [] : [child.selector as string]));
    if (typeof selector === 'number')
      return this.#lookUp(`index ${side}`, selector, (child) => [child.indexIn(side) ?? -1]);
    const names = 'keys' in selector ? Object.keys(selector.keys) : undefined;
    const text = (item: Json) =>
      canonicalJson(
        names && isObject(item)
          ? names.map(
              (name) => getKey(item, name) ?? this.schema?.items?.properties?.get(name)?.default ?? null,
            )
          : item,
      );
    const wanted = text('keys' in selector ? selector.keys : selector.value);
    return this.#lookUp(`keys ${String(names)}`, wanted, (child) =>
      [...new Set(Object.values<Json | undefined>(child.values))].flatMap((item) =>
        item === undefined ? [] : text(item),
      ),
    );
  }

  find(address: Address, side: Side): Field<Side> | undefined {
    return address.reduce<Field<Side> | undefined>((field, selector) => field?.child(selector, side), this);
  }

  #lookUp(kind: string, key: string | number, keysOf: (child: Field<Side>) => (string | number)[]) {
    this.#indexes ??= new Map();
    let index = this.#indexes.get(kind);
    if (!index) {
      this.#indexes.set(kind, (index = new Map()));
      for (const child of this.children.toReversed()) for (const own of keysOf(child)) index.set(own, child);
    }
    return index.get(key);
  }

  #split(): Field<Side>[] {
    let named: Map<string, Slot<Side>> | undefined;
    const lists: [Side, Json[]][] = [];
    for (const from in this.values) {
      const value = this.values[from];
      if (Array.isArray(value)) lists.push([from, value]);
      if (!isObject(value)) continue;
      for (const key in value) {
        const routed = this.#route(from, key);
        if (!routed) continue;
        const [side, name] = routed;
        named ??= new Map();
        const slot: Slot<Side> = named.get(name) ?? { selector: name, values: {}, steps: {} };
        named.set(name, slot);
        // A directive comes before a key that an outer directive's item happens to hold.
        if (side === from && side in slot.values) continue;
        slot.values[side] = value[key];
        slot.steps[side] = key;
      }
    }
    const children: Field<Side>[] = [];
    named?.forEach((slot, name) =>
      children.push(new Field(slot, fieldSchema(this.schema, name), this.#route, this)),
    );
    if (lists.length === 0) return children;
    return children.concat(
      matchItems(lists, this.schema).map((slot) => new Field(slot, this.schema?.items, this.#route, this)),
    );
  }
}
