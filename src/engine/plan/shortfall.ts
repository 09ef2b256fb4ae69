import type { Pods } from '../controllers/pods.ts';

/** What a workload lacks, in words that follow "Stored, but". Nothing, if it gets all its pods. */
export function shortfallOf(
  pods: Pick<Pods, 'wanted' | 'created' | 'rollout'> | undefined,
): string | undefined {
  if (!pods || pods.created >= pods.wanted) return undefined;
  const { wanted, created, rollout } = pods;
  const noun = rollout ? 'new pods' : 'pods';
  return created === 0 ? `no ${noun}` : `only ${created} of ${wanted} ${noun}`;
}
