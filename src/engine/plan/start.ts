import { isSystemNamespace } from '../admission/namespace-lifecycle.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { wasForbidden } from '../cluster/coverage.ts';
import type { ObjectId, Write } from '../cluster/objects.ts';
import { CRD_KIND, groupKindOf, isCrd, kindDefinedBy, kindOf } from '../schema/model.ts';
import { given } from '../server/hold.ts';
import type { Json } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import type { Pair } from './pairing.ts';
import type { Identity, Release } from './types.ts';

export const idOfPair = (pair: Pair): ObjectId => ({
  groupKind: groupKindOf(pair.type ?? pair),
  namespace: pair.namespace ?? '',
  name: pair.name,
});

/** Whether an object that Live lacks does not exist. */
export function isLiveKnown({ live, cluster }: Release, pair: Pair): boolean {
  const { groupKind: kind, namespace, name } = idOfPair(pair);
  return live !== undefined && !wasForbidden(cluster.settings.complete, { kind, namespace, name });
}

/** What an object cannot exist without, as `holderOf` names it. */
export const holdersOf = (object: Identity): string[] => [
  `namespace ${object.namespace}`,
  `kind ${groupKindOf(object)}`,
];

/** A Namespace holds the objects in it, and a CRD those of its kind. */
export function holderOf(object: Identity, document: Json | undefined): string | undefined {
  const groupKind = groupKindOf(object);
  if (groupKind === 'Namespace') return `namespace ${object.name}`;
  return groupKind === CRD_KIND ? `kind ${kindDefinedBy(document ?? null)}` : undefined;
}

const isServedCrd = (document: Json) =>
  isCrd(document) && kindOf(document)?.apiVersion === 'apiextensions.k8s.io/v1';

/** Every CRD at hand. Modified's stand in where nothing else is known of their kinds. */
export const withAllCrds = ({ cluster, modified = [], original = [], live = [] }: Release): Cluster =>
  cluster.withCrds([...[...modified, ...original, ...live].filter(isServedCrd), ...cluster.crds]);

/** The cluster before anything is sent: its surroundings and Live, or with no Live, Original. */
export function startOf(
  release: Release,
  cluster: Cluster,
  pairs: readonly Pair[],
  memoOf: (pair: Pair) => Memo,
): Cluster {
  // An object shows that its namespace and its CRD exist, even if they were not pasted.
  const evident = new Set([
    ...pairs.flatMap((pair) => (pair.live ? holdersOf(pair) : [])),
    ...release.cluster.crds.map((crd) => `kind ${kindDefinedBy(crd)}`),
  ]);
  const missing = new Set<string | undefined>();
  const writes = pairs.flatMap((pair): Write[] => {
    const { type, name, namespace = '' } = pair;
    const isKnown = isLiveKnown(release, pair);
    const document = pair.live ?? (isKnown ? undefined : pair.original);
    if (!type || pair.repeats) return [];
    if (document)
      return [
        memoOf(pair).recall('given', [document, type], () => given(document, { type, name, namespace }), 1),
      ];
    const holder = holderOf(pair, pair.modified ?? pair.original);
    if (!isKnown || evident.has(holder ?? '') || (pair.kind === 'Namespace' && isSystemNamespace(name)))
      return [];
    missing.add(holder);
    return [{ ...idOfPair(pair), object: null }];
  });
  const unserved = pairs.flatMap(
    (pair) => (missing.has(`kind ${groupKindOf(pair)}`) && kindOf(pair.modified)) || [],
  );
  return cluster.with(...writes).withSettings({
    crds: cluster.crds.filter((crd) => !missing.has(`kind ${kindDefinedBy(crd)}`)),
    unserved: [...cluster.settings.unserved, ...unserved],
  });
}
