import { isObject, type Json, type JsonObject } from '../../value/json.ts';
import { objectAt, stringAt, valueAt, type Path } from '../../value/path.ts';
import { numberAt } from '../wanted.ts';

/** How the pods of an earlier template give way. */
export interface Strategy {
  /** So many may be gone before a new one is made. At zero, a new one needs room beside them all. */
  maxUnavailable: number;
  /** So many keep the earlier template. */
  partition?: number;
}

/** An object that a controller would create. */
export interface Dependent {
  object: JsonObject;
  /** Where the workload has the field that is at this place in the object. */
  sourceOf: (address: Path) => Path;
}

/** What the controller of one kind of workload does to get its pods. */
export interface Controller {
  wanted(workload: JsonObject): number;
  /** The field that says so. */
  wantedAt?: Path;
  /** How many pods there are, and how many of them have the present template, if `status` says. */
  observed(workload: JsonObject): { all: number; updated: number } | undefined;
  /** Without one, a pod is never replaced for a change of template. */
  strategy?(workload: JsonObject): Strategy | undefined;
  /** The workload that it makes for each template, to own the pods. */
  owner?(workload: JsonObject): Dependent;
  /** `owner` is the workload itself, unless it makes one. */
  pod(workload: JsonObject, index: number, owner: JsonObject): Dependent;
  /** These are made before the pod, and outlive it. */
  claims?(workload: JsonObject, index: number): Dependent[];
  /** A change of both size and template is first a scale-up, with the earlier template. */
  scalesFirst?: boolean;
  /** Its pods come later, so they take no room now. */
  isDeferred?: boolean;
}

export const TEMPLATE = ['spec', 'template'];

/** Stands for the hash of a template, which has up to ten characters. */
export const HASH = 'xxxxxxxxxx';

export const nameOf = (object: JsonObject): string => stringAt(object, ['metadata', 'name']) ?? '';
export const namespaceOf = (object: JsonObject): string => stringAt(object, ['metadata', 'namespace']) ?? '';

/** A number, or a percentage of `total`. */
export function scaled(value: Json | undefined, total: number, round: (share: number) => number): number {
  return typeof value === 'string'
    ? round((Number.parseInt(value, 10) * total) / 100) || 0
    : Number(value ?? 0);
}

/** A `status` counts only once a controller has written it. It leaves out zeros. */
export const observedBy =
  (all: string, updated = all): Controller['observed'] =>
  (workload) =>
    valueAt(workload, ['status', 'observedGeneration'])
      ? { all: numberAt(workload, ['status', all]), updated: numberAt(workload, ['status', updated]) }
      : undefined;

export function withEntries(
  object: JsonObject,
  field: 'labels' | 'annotations',
  entries: JsonObject,
): JsonObject {
  const metadata = objectAt(object, ['metadata']);
  return { ...object, metadata: { ...metadata, [field]: { ...objectAt(metadata, [field]), ...entries } } };
}

/** An object of `owner`'s, from a template that has `metadata` and `spec`. */
export function fromTemplate(
  [apiVersion, kind]: [string, string],
  template: Json | undefined,
  owner: JsonObject,
  metadata: JsonObject,
): JsonObject {
  const { labels = null, annotations = null, finalizers = null } = objectAt(template, ['metadata']) ?? {};
  const reference = {
    apiVersion: owner['apiVersion'] ?? null,
    kind: owner['kind'] ?? null,
    name: nameOf(owner),
    uid: stringAt(owner, ['metadata', 'uid']) ?? HASH,
    controller: true,
    blockOwnerDeletion: true,
  };
  const namespace = namespaceOf(owner);
  return {
    apiVersion,
    kind,
    metadata: { namespace, labels, annotations, finalizers, ownerReferences: [reference], ...metadata },
    spec: (isObject(template) && template['spec']) || {},
  };
}

export const podOf = (owner: JsonObject, metadata: JsonObject = {}): JsonObject =>
  fromTemplate(['v1', 'Pod'], valueAt(owner, TEMPLATE), owner, {
    generateName: `${nameOf(owner)}-`,
    ...metadata,
  });

/** A dependent's name and namespace follow from the workload's, and the rest is under `template`. */
export const inTemplate =
  (template: Path): Dependent['sourceOf'] =>
  (address) => {
    const field = address[0] === 'metadata' && address[1];
    if (field === 'name' || field === 'generateName') return ['metadata', 'name'];
    return field === 'namespace' ? address : [...template, ...address];
  };
