import type { Memo } from '../case/memo.ts';
import { runCase as run } from '../case/run.ts';
import type { CaseOutcome, Case as RunCase } from '../case/types.ts';
import { compareStrategies as compare } from '../explain/compare.ts';
import type { Comparison } from '../explain/types.ts';
import { onCluster, type WithCrds } from './clusters.ts';

export type Case = WithCrds<RunCase>;

/** What a strategy sends for these documents and what is stored, filling in the ones that are missing. */
export const runCase = (input: Case, memo?: Memo): CaseOutcome => run(onCluster(input, memo), memo);

/** Every strategy on the same input. Those that store the same object share a group. */
export const compareStrategies = (input: Case, memo?: Memo): Comparison =>
  compare(onCluster(input, memo), memo);
