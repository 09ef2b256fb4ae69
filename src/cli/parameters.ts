import {
  groupKindOf,
  kindOf,
  matchesLabels,
  objectAt,
  stringAt,
  type Json,
  type KindName,
  type Selection,
} from '../engine/internal.ts';
import {
  crdsOf,
  getObjects,
  keyOf,
  listObjects,
  resourceOf,
  scopeOf,
  together,
  uniqueBy,
  type Found,
} from './cluster.ts';
import type { Kubectl } from './kubectl.ts';
import type { Resource } from './readings.ts';

export interface Parameters extends Found {
  /** Those that were read whole. */
  selections: Selection[];
  unserved: KindName[];
}

interface Reference {
  resource: Resource;
  namespace?: string;
  name?: string;
  selector?: Json;
}

export const paramKindOf = (policy: Json | undefined): KindName | undefined =>
  kindOf(objectAt(policy, ['spec', 'paramKind']));

/** Each binding's `paramRef` with its policy's `paramKind`. A Secret is never read, and so stays unknown. */
function referencesIn(documents: readonly Json[]) {
  const ofKind = (kind: string) => documents.filter((document) => stringAt(document, ['kind']) === kind);
  const policies = ofKind('ValidatingAdmissionPolicy');
  return ofKind('ValidatingAdmissionPolicyBinding').flatMap((binding) =>
    policies
      .filter(
        (policy) => stringAt(policy, ['metadata', 'name']) === stringAt(binding, ['spec', 'policyName']),
      )
      .flatMap((policy) => paramKindOf(policy) ?? [])
      .filter((kind) => groupKindOf(kind) !== 'Secret')
      .map((kind) => ({ kind, written: objectAt(binding, ['spec', 'paramRef']) })),
  );
}

async function select(kubectl: Kubectl, { resource, namespace, selector }: Reference): Promise<Found> {
  const { objects, forbidden } = await listObjects(kubectl, [resource], namespace);
  return {
    objects: objects.filter((object) => matchesLabels(selector, objectAt(object, ['metadata', 'labels']))),
    forbidden,
  };
}

/** The parameters that the bindings among `documents` give to requests in these namespaces, with their CRDs. */
export async function readParameters(
  kubectl: Kubectl,
  documents: readonly Json[],
  namespaces: readonly string[],
): Promise<Parameters> {
  const bound = await Promise.all(
    referencesIn(documents).map(async (reference) => ({
      ...reference,
      resource: await resourceOf(kubectl, reference.kind),
    })),
  );
  const references = bound.flatMap(({ resource, written }): Reference[] => {
    if (!resource || !written) return [];
    const [name, own] = [stringAt(written, ['name']), stringAt(written, ['namespace'])];
    const picked = name ? { name } : { selector: written['selector'] };
    if (!resource.namespaced) return [{ resource, ...picked }];
    return (own ? [own] : namespaces).map((namespace) => ({ resource, namespace, ...picked }));
  });
  const named = references.flatMap(({ name, ...rest }) => (name ? { ...rest, name } : []));
  const found = together(
    await Promise.all([
      getObjects(kubectl, [...named, ...crdsOf(bound.flatMap(({ resource }) => resource ?? []))]),
      ...references.filter(({ name }) => !name).map((reference) => select(kubectl, reference)),
    ]),
  );
  const forbidden = new Set(found.forbidden.map(keyOf));
  const selections = references.map((reference) => ({
    ...scopeOf(reference),
    ...(reference.selector && { selector: reference.selector }),
  }));
  return {
    ...found,
    selections: uniqueBy(selections).filter((selection) => !forbidden.has(keyOf(selection))),
    unserved: bound.filter(({ resource }) => !resource).map(({ kind }) => kind),
  };
}
