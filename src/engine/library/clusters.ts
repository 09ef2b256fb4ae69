import type { Memo } from '../case/memo.ts';
import type { Case, CaseRun } from '../case/types.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { Timeline } from '../timeline/types.ts';
import type { Json } from '../value/json.ts';
import { A_LIST, requireThat } from './arguments.ts';
import { ALL_PARTS } from './parts.ts';
import { toJson } from '../value/to-json.ts';

/** A server with every built-in kind and these CRDs. Pass it to several calls to compile each CRD once. */
export const createCluster = (crds: readonly Json[] = []): Cluster =>
  new Cluster(ALL_PARTS, crds.map(toJson));

/** The library's form of an input: it may name CRDs, a cluster or neither. */
export type WithCrds<Input> = Omit<Input, 'cluster'> & { crds?: readonly Json[]; cluster?: Cluster };

const NO_CRDS = createCluster();

/** Without a memo, the caller may change a CRD between calls, so nothing compiled is kept. */
export function clusterOf({ cluster, crds }: WithCrds<object>, memo?: Memo): Cluster {
  if (crds === undefined || crds === null) return cluster ?? NO_CRDS;
  requireThat(A_LIST, crds, 'crds');
  if (!memo) return (cluster ?? createCluster()).withCrds(crds.map(toJson));
  const base = cluster ?? memo.recall('cluster', [], createCluster);
  return memo.recall('with CRDs', [base, ...crds], () => base.withCrds(crds.map(toJson)));
}

export const onCluster = <Input extends WithCrds<object>>(
  input: Input,
  memo?: Memo,
): Input & { cluster: Cluster } => ({
  ...input,
  cluster: clusterOf(input, memo),
});

export type RunWithCrds = CaseRun & { input: WithCrds<Case>; timeline?: WithCrds<Timeline> };

/** A run whose input and timeline name their CRDs too, as the library's callers gave them. */
export function namingCrds(run: CaseRun, crds: readonly Json[] | undefined): RunWithCrds {
  return { ...run, input: { ...run.input, crds }, timeline: run.timeline && { ...run.timeline, crds } };
}
