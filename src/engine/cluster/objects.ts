import type { JsonObject } from '../value/json.ts';
import { LayeredMap } from './layered-map.ts';

/** Which object. The kind has its group, as in `StorageClass.storage.k8s.io`, and the namespace may be empty. */
export interface ObjectId {
  groupKind: string;
  namespace: string;
  name: string;
}

/** An object, or `null` for one that is known not to exist. A function puts off decoding until someone reads it. */
export type Stored = JsonObject | null | (() => JsonObject);

export interface Write extends ObjectId {
  object: Stored;
}

/** A spread that adds a key costs several times as much, and every request writes twice. */
export const writeOf = ({ groupKind, namespace, name }: ObjectId, object: Stored): Write => ({
  groupKind,
  namespace,
  name,
  object,
});

const NONE = new LayeredMap<Stored>();

/** The objects of one kind, by namespace and name. */
export class ObjectsOfKind {
  readonly #namespaces: LayeredMap<LayeredMap<Stored>>;

  constructor(namespaces = new LayeredMap<LayeredMap<Stored>>()) {
    this.#namespaces = namespaces;
  }

  get(namespace: string, name: string): Stored | undefined {
    return this.#in(namespace).get(name);
  }

  /** By name, as the server lists them. With no namespace, those of all. */
  list(namespace = ''): NonNullable<Stored>[] {
    const all = namespace
      ? this.#in(namespace).values
      : this.#namespaces.values.flatMap(({ values }) => values);
    return all.filter((stored) => stored !== null);
  }

  with({ namespace, name, object }: Write): ObjectsOfKind {
    return new ObjectsOfKind(this.#namespaces.with(`${namespace}/`, this.#in(namespace).with(name, object)));
  }

  /** The server sorts by `namespace/name`, so the slash counts. */
  #in(namespace: string): LayeredMap<Stored> {
    return this.#namespaces.get(`${namespace}/`) ?? NONE;
  }
}
