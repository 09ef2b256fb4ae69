import { isCrd } from '../schema/model.ts';
import { withSurroundings, type Surroundings } from '../server/hold.ts';
import { Memo } from '../value/collections.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { KubernetesVersion } from '../cluster/versions.ts';
import type { Json } from '../value/json.ts';
import { A_LIST, checkOptions, requireThat } from './arguments.ts';
import { ALL_PARTS } from './parts.ts';
import { toJson } from '../value/to-json.ts';

/** A server with every built-in kind and these CRDs. Pass it to several calls to compile each CRD once. */
export const createCluster = (crds: readonly Json[] = []): Cluster =>
  Cluster.bare(ALL_PARTS).withCrds(crds.map(toJson));

/** The library's form of an input: it may name CRDs, surroundings, a cluster or none of them. */
export type WithCrds<Input> = Omit<Input, 'cluster'> & {
  crds?: readonly Json[];
  surroundings?: Surroundings;
  kubernetesVersion?: KubernetesVersion;
  cluster?: Cluster;
};

const NO_CRDS = createCluster();

/** Without a memo, the caller may change a document between calls, so nothing compiled is kept. */
export function clusterOf(
  input: WithCrds<{
    namespace?: string;
    options?: { namespace?: string; kubernetesVersion?: KubernetesVersion };
  }>,
  memo = new Memo(),
): Cluster {
  const { cluster, crds, surroundings } = input;
  const version = input.options?.kubernetesVersion ?? input.kubernetesVersion;
  checkOptions({ kubernetesVersion: version }, ...(input.options?.kubernetesVersion ? ['options'] : []));
  if (!crds && !surroundings && !version) return cluster ?? NO_CRDS;
  if (crds) requireThat(A_LIST, crds, 'crds');
  if (surroundings) requireThat(A_LIST, surroundings.objects, 'surroundings', 'objects');
  const base = cluster ?? memo.recall('bare cluster', [], createCluster);
  const home = input.options?.namespace || input.namespace || undefined;
  const { objects = [], complete = false } = surroundings ?? {};
  const from = [
    base,
    version,
    home,
    surroundings && JSON.stringify(complete),
    crds?.length,
    ...(crds ?? []),
    ...objects,
  ];
  return memo.recall('cluster', from, () => {
    const documents = objects.map(toJson);
    const defined = base
      .withVersion(version)
      .withCrds([...documents.filter(isCrd), ...(crds?.map(toJson) ?? base.crds)]);
    return surroundings
      ? withSurroundings(defined, { objects: documents.filter((one) => !isCrd(one)), complete }, home)
      : defined;
  });
}

export const onCluster = <Input extends WithCrds<object>>(
  input: Input,
  memo?: Memo,
): Input & { cluster: Cluster } => ({
  ...input,
  cluster: clusterOf(input, memo),
});
