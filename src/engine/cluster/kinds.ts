import type { ServedType } from '../kinds/model.ts';
import { builtInType, KUBERNETES_VERSION } from '../schema/built-in.ts';
import {
  groupOf,
  isOpenApiDocument,
  kindDefinedBy,
  type KindName,
  type ResourceType,
} from '../schema/model.ts';
import type { Json } from '../value/json.ts';
import { Memo } from '../value/collections.ts';
import { CRD_READER, CUSTOM_MODEL, type Parts } from './parts.ts';
import { OLDER_VERSIONS } from './versions.ts';

/** What says which kinds a cluster serves, beside the built-in ones. */
export interface Definitions {
  /** As `modelledVersion` gives it. */
  version: string;
  /** CRDs and OpenAPI documents. Of two that define one kind, the later counts. */
  crds: readonly Json[];
  /** Custom kinds that are known to have no CRD, until one is stored. */
  unserved: readonly KindName[];
}

const keyOf = ({ apiVersion, kind }: KindName) => `${apiVersion} ${kind}`;

/** Compiles kinds, once for all the states of a cluster. A CRD is known by its identity, so it may not change meanwhile. */
export class KindCompiler {
  readonly parts: Parts;
  readonly #versions = new WeakMap<object, ResourceType[]>();
  readonly #indexes = new WeakMap<readonly Json[], { byKind: Map<string, Json>; openApi: Json[] }>();
  readonly #keys = new WeakMap<readonly KindName[], Set<string>>();
  readonly #types = new Memo();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  versionsOf(crd: Json): ResourceType[] {
    const { resourceTypesFromCrd } = this.parts.get(CRD_READER);
    if (typeof crd !== 'object' || crd === null) return resourceTypesFromCrd(crd);
    const versions = this.#versions.get(crd) ?? resourceTypesFromCrd(crd);
    this.#versions.set(crd, versions);
    return versions;
  }

  crdAmong(crds: readonly Json[], groupKind: string): Json | undefined {
    return this.#indexOf(crds).byKind.get(groupKind);
  }

  /** The very same type for as long as the documents that bear on it are the same. */
  typeOf(name: KindName, crd: Json | undefined, { version, crds, unserved }: Definitions): ServedType {
    const { apiVersion, kind } = name;
    const { openApi } = this.#indexOf(crds);
    const sources = crd === undefined ? openApi : [...openApi, crd];
    const isMissing = this.#keysOf(unserved).has(keyOf(name));
    return this.#types.recall(keyOf(name), [version, isMissing, ...sources], () => {
      const builtIn = builtInType(apiVersion, kind);
      const found =
        (sources.length === 0 && builtIn) ||
        this.parts.get(CRD_READER).findResourceType(name, sources, (one) => this.versionsOf(one), isMissing);
      const type = this.#withModel(found);
      if (version === KUBERNETES_VERSION) return type;
      return this.parts.get(OLDER_VERSIONS)(type, version, found !== builtIn);
    });
  }

  #indexOf(crds: readonly Json[]) {
    const index = this.#indexes.get(crds) ?? {
      byKind: new Map(crds.map((crd) => [kindDefinedBy(crd), crd])),
      openApi: crds.filter(isOpenApiDocument),
    };
    this.#indexes.set(crds, index);
    return index;
  }

  #keysOf(kinds: readonly KindName[]): Set<string> {
    const keys = this.#keys.get(kinds) ?? new Set(kinds.map(keyOf));
    this.#keys.set(kinds, keys);
    return keys;
  }

  #withModel(type: ResourceType): ServedType {
    const { parts } = this;
    const group = groupOf(type.apiVersion).split('.')[0] || 'core';
    if (type.origin !== 'built-in') return { ...type, model: parts.get(CUSTOM_MODEL), parts };
    const measured = parts.measuredTable(group)?.[type.schema.qualifiedName ?? ''];
    return { ...type, model: parts.kindModel(group, type.kind) ?? {}, measured, parts };
  }
}
