import type { ServedType } from '../kinds/model.ts';
import { KUBERNETES_VERSION } from '../schema/built-in.ts';
import { CRD_KIND, groupKindOf, kindDefinedBy, type KindName, type ResourceType } from '../schema/model.ts';
import { isObject, type Json, type JsonObject } from '../value/json.ts';
import { coversKind, type Coverage } from './coverage.ts';
import { KindCompiler, type Definitions } from './kinds.ts';
import { LayeredMap } from './layered-map.ts';
import { ObjectsOfKind, type Stored, type Write } from './objects.ts';
import type { Parts } from './parts.ts';
import { modelledVersion } from './versions.ts';

export interface Settings extends Definitions {
  /** Every default admission plug-in runs, those that add to objects too. */
  isStock: boolean;
  complete: Coverage;
}

/** Something that was read of a cluster. Asked of another, it says whether that one would answer alike. */
export type Read = (cluster: Cluster) => readonly unknown[];

interface State extends Settings {
  compiler: KindCompiler;
  objects: LayeredMap<ObjectsOfKind>;
  /** By the kind that each defines. They count before `crds`. */
  storedCrds: LayeredMap<Json>;
  onRead?: (key: string, read: Read) => void;
}

const NO_OBJECTS = new ObjectsOfKind();
const NO_CRDS = new LayeredMap<Json>();
const decoded = (stored: NonNullable<Stored>) => (typeof stored === 'function' ? stored() : stored);

/** A cluster at one moment: its version, the kinds that it serves and the objects that it holds. It never changes. */
export class Cluster {
  readonly #state: State;

  private constructor(state: State) {
    this.#state = state;
  }

  /** A bare server with the built-in kinds, of whose objects nothing is known. */
  static bare(parts: Parts): Cluster {
    const settings = { version: KUBERNETES_VERSION, isStock: false, complete: false, crds: [], unserved: [] };
    return new Cluster({
      ...settings,
      compiler: new KindCompiler(parts),
      objects: new LayeredMap(),
      storedCrds: NO_CRDS,
    });
  }

  get parts(): Parts {
    return this.#state.compiler.parts;
  }

  get settings(): Readonly<Omit<Settings, 'crds'>> {
    return this.#state;
  }

  withSettings(settings: Partial<Settings>): Cluster {
    return new Cluster({ ...this.#state, ...settings, ...(settings.crds && { storedCrds: NO_CRDS }) });
  }

  /** The cluster as a server of that version, or of the nearest that is modelled, would have it. */
  withVersion(version: string | undefined): Cluster {
    return version ? this.withSettings({ version: modelledVersion(version) }) : this;
  }

  get crds(): readonly Json[] {
    const { crds, storedCrds } = this.#state;
    if (storedCrds === NO_CRDS) return crds;
    return [...crds.filter((crd) => !storedCrds.get(kindDefinedBy(crd))), ...storedCrds.values];
  }

  /** The CRD that counts for a kind. Reading this is not recorded. */
  crdOf(groupKind: string): Json | undefined {
    const { compiler, crds, storedCrds } = this.#state;
    return storedCrds.get(groupKind) ?? compiler.crdAmong(crds, groupKind);
  }

  /** A cluster with these CRDs in the place of its own. The two share what is compiled. */
  withCrds(crds: readonly Json[]): Cluster {
    return this.withSettings({ crds });
  }

  /** The next state. A CRD serves its kind from the moment that it is stored. */
  with(...writes: readonly Write[]): Cluster {
    let { objects, storedCrds } = this.#state;
    for (const write of writes) {
      const { groupKind, object } = write;
      objects = objects.with(groupKind, (objects.get(groupKind) ?? NO_OBJECTS).with(write));
      if (groupKind === CRD_KIND && typeof object !== 'function' && isObject(object))
        storedCrds = storedCrds.with(kindDefinedBy(object), object);
    }
    return new Cluster({ ...this.#state, objects, storedCrds });
  }

  /** The same state, which tells of each read of it or of a state that follows from it. */
  watched(onRead: State['onRead']): Cluster {
    return new Cluster({ ...this.#state, onRead });
  }

  /** A built-in kind, one of the CRDs, or else a kind of which nothing is known. Its `unserved` says why requests cannot reach it. */
  typeOf(name: KindName): ServedType {
    const type = this.#state.compiler.typeOf(name, this.crdOf(groupKindOf(name)), this.#state);
    this.#state.onRead?.(`type ${name.apiVersion} ${name.kind}`, (cluster) => [cluster.typeOf(name)]);
    return type;
  }

  /** The kind that a CRD defines, once for each of its versions. */
  versionsOf(crd: Json): ResourceType[] {
    return this.#state.compiler.versionsOf(crd);
  }

  /** `null` if there is no such object, and `undefined` if that is unknown. */
  get(groupKind: string, namespace: string, name: string): JsonObject | null | undefined {
    this.#state.onRead?.(`get ${groupKind} ${namespace}/${name}`, (cluster) => [
      cluster.#objectsOf(groupKind).get(namespace, name),
    ]);
    const stored = this.#objectsOf(groupKind).get(namespace, name);
    if (stored !== undefined) return stored && decoded(stored);
    return this.listsAll(groupKind, groupKind === 'Namespace' ? name : namespace) ? null : undefined;
  }

  /** The objects that are known, by name. With no namespace, those of all. */
  list(groupKind: string, namespace = ''): JsonObject[] {
    this.#state.onRead?.(`list ${groupKind} ${namespace}`, (cluster) =>
      cluster.#objectsOf(groupKind).list(namespace),
    );
    return this.#state.objects.get(groupKind)?.list(namespace).map(decoded) ?? [];
  }

  /** The kinds of which it has been told of an object. Reading this is not recorded. */
  get groupKinds(): string[] {
    return this.#state.objects.keys;
  }

  /** Whether `list` leaves nothing out. */
  listsAll(groupKind: string, namespace = ''): boolean {
    return coversKind(this.#state.complete, groupKind, namespace);
  }

  #objectsOf(groupKind: string): ObjectsOfKind {
    return this.#state.objects.get(groupKind) ?? NO_OBJECTS;
  }
}
