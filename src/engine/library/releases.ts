import type { ReleaseMemo } from '../release/memo.ts';
import { planRelease as plan } from '../release/plan.ts';
import type { Plan, Release as Planned } from '../release/types.ts';
import type { Json } from '../value/json.ts';
import { A_LIST, A_SENDER, AN_OBJECT, checkOptions, requireThat } from './arguments.ts';
import { onCluster, type WithCrds } from './clusters.ts';
import { toJson } from '../value/to-json.ts';

export type Release = WithCrds<Planned>;

function documents(given: readonly Json[], name: string): Json[] {
  requireThat(A_LIST, given, name);
  return given.map(toJson);
}

/** What becomes of each object of a release. With a memo, an object whose documents are the same is not run again. */
export function planRelease(input: Release, memo?: ReleaseMemo): Plan {
  requireThat(AN_OBJECT, input, 'release');
  const { sender, options, original, modified, live } = input;
  requireThat(A_SENDER, sender, 'sender');
  return plan(
    {
      ...onCluster(input),
      options: checkOptions(options ?? {}, 'options'),
      original: original ? documents(original, 'original') : undefined,
      modified: documents(modified, 'modified'),
      live: live ? documents(live, 'live') : undefined,
    },
    memo,
  );
}
