import type { ServedType } from '../kinds/model.ts';
import { builtInType } from '../schema/built-in.ts';
import { groupOf } from '../schema/kind-of.ts';
import type { KindName, ResourceType } from '../schema/model.ts';
import type { Json } from '../value/json.ts';
import { CRD_READER, CUSTOM_MODEL, type Parts } from './parts.ts';

/**
 * What a server knows before it stores anything: its kinds, and the CRDs installed in it.
 * A CRD is known by its identity and compiled once, so it may not change while a cluster has it.
 */
export class Cluster {
  readonly parts: Parts;
  readonly crds: readonly Json[];
  readonly #compiled: WeakMap<object, ResourceType[]>;
  readonly #types = new Map<string, ServedType>();

  constructor(parts: Parts, crds: readonly Json[] = [], compiled = new WeakMap<object, ResourceType[]>()) {
    this.parts = parts;
    this.crds = crds;
    this.#compiled = compiled;
  }

  /** A cluster with these CRDs in the place of its own. The two share what is compiled. */
  withCrds(crds: readonly Json[]): Cluster {
    const isSame = crds.length === this.crds.length && crds.every((crd, index) => crd === this.crds[index]);
    return isSame ? this : new Cluster(this.parts, [...crds], this.#compiled);
  }

  /** The kind that a CRD defines, once for each of its versions. */
  versionsOf(crd: Json): ResourceType[] {
    const { resourceTypesFromCrd } = this.parts.get(CRD_READER);
    if (typeof crd !== 'object' || crd === null) return resourceTypesFromCrd(crd);
    const versions = this.#compiled.get(crd) ?? resourceTypesFromCrd(crd);
    this.#compiled.set(crd, versions);
    return versions;
  }

  /** A built-in kind, one of the CRDs, or else a custom kind of which nothing is known. */
  typeOf(name: KindName): ServedType {
    const key = `${name.apiVersion} ${name.kind}`;
    const type = this.#types.get(key) ?? this.#serve(this.#find(name));
    this.#types.set(key, type);
    return type;
  }

  #find(name: KindName): ResourceType {
    const plain = this.crds.length === 0 ? builtInType(name.apiVersion, name.kind) : undefined;
    return (
      plain ?? this.parts.get(CRD_READER).findResourceType(name, this.crds, (crd) => this.versionsOf(crd))
    );
  }

  #serve(type: ResourceType): ServedType {
    const { parts } = this;
    const group = groupOf(type.apiVersion).split('.')[0] || 'core';
    if (type.origin !== 'built-in') return { ...type, model: parts.get(CUSTOM_MODEL), parts };
    const measured = parts.measuredTable(group)?.[type.schema.qualifiedName ?? ''];
    return { ...type, model: parts.kindModel(group, type.kind) ?? {}, measured, parts };
  }
}
