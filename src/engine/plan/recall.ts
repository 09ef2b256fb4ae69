import type { Cluster } from '../cluster/cluster.ts';
import { Reads } from '../cluster/reads.ts';
import type { Memo } from '../value/collections.ts';
import type { Outcome } from './types.ts';

/** Enough for a dry run and the real one. */
const MOST_STATES = 2;

/** Plays an object again only if its inputs, or something that it read of the cluster, have changed. */
export function recallOutcome(
  memo: Memo,
  inputs: unknown[],
  state: Cluster,
  play: (cluster: Cluster) => Outcome,
): Outcome {
  const plays = memo.recall('plays', inputs, (): { reads: Reads; outcome: Outcome }[] => [], MOST_STATES);
  const known = plays.find(({ reads }) => reads.holdIn(state));
  if (known) {
    // A fix that is tried later may read what the run did not, and must find that as it is now.
    if (known.outcome.run) known.outcome.run.input.cluster = known.reads.watch(state);
    return known.outcome;
  }
  const reads = new Reads(state);
  const outcome = play(reads.watch(state));
  plays.unshift({ reads, outcome });
  plays.splice(MOST_STATES);
  return outcome;
}
