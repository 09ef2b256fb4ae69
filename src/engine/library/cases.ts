import type { Memo } from '../value/collections.ts';
import { runCase as run } from '../case/run.ts';
import type { Case as RunCase, CaseOutcome } from '../case/types.ts';
import { compareStrategies as compare } from '../explain/compare.ts';
import type { Comparison } from '../explain/finding.ts';
import { A_SENDER, AN_OBJECT, checkOptions, requireThat } from './arguments.ts';
import { onCluster, type WithCrds } from './clusters.ts';
import { toJson } from '../value/to-json.ts';

export type Case = WithCrds<RunCase>;

function readCase(input: Case, memo?: Memo): RunCase {
  requireThat(AN_OBJECT, input, 'case');
  const [original, modified, live, patch] = [input.original, input.modified, input.live, input.patch].map(
    toJson,
  );
  return { ...onCluster(checkOptions(input), memo), original, modified, live, patch };
}

/** What a strategy sends for these documents and what is stored, filling in the ones that are missing. */
export function runCase(input: Case, memo?: Memo): CaseOutcome {
  const read = readCase(input, memo);
  requireThat(A_SENDER, read.strategy, 'strategy');
  return run(read, memo);
}

/** Every strategy on the same input. Those that store the same object share a group. */
export const compareStrategies = (
  input: Omit<Case, 'strategy'> & Partial<Pick<Case, 'strategy'>>,
  memo?: Memo,
): Comparison => {
  requireThat(AN_OBJECT, input, 'case');
  return compare(readCase({ ...input, strategy: input.strategy ?? 'merge-patch' }, memo), memo);
};
