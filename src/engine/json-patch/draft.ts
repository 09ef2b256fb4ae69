import { getKey, setKey, type Json, type JsonObject } from '../value/json.ts';

export type Container = Json[] | JsonObject;

export const isContainer = (value: Json | undefined): value is Container =>
  typeof value === 'object' && value !== null;

export const childOf = (container: Container, step: string | number): Json | undefined =>
  Array.isArray(container) ? container[Number(step)] : getKey(container, String(step));

export function setChild(container: Container, step: string | number, value: Json): void {
  if (Array.isArray(container)) container[Number(step)] = value;
  else setKey(container, String(step), value);
}

/** A document under edit. Each container is copied the first time it is written to, so the input never changes. */
export class Draft {
  root: Json;
  #copies = new Set<Container>();

  constructor(root: Json) {
    this.root = root;
  }

  #own(container: Container): Container {
    if (this.#copies.has(container)) return container;
    const copy = Array.isArray(container) ? container.slice() : { ...container };
    this.#copies.add(copy);
    return copy;
  }

  /** The container at a path that is known to lead to one, ready to be changed. */
  writable(path: readonly (string | number)[]): Container {
    let container = (this.root = this.#own(this.root as Container));
    for (const step of path) {
      const child = this.#own(childOf(container, step) as Container);
      setChild(container, step, child);
      container = child;
    }
    return container;
  }

  /** Call before a value is put in a second place, so that a write to one does not show in the other. */
  share(value: Json | undefined): void {
    if (!isContainer(value) || !this.#copies.delete(value)) return;
    for (const child of Object.values(value)) this.share(child);
  }
}
