import { withFindings } from '../plan/findings.ts';
import { planRelease as plan } from '../plan/plan.ts';
import type { Plan, Release as Planned } from '../plan/types.ts';
import type { Json } from '../value/json.ts';
import type { Memo } from '../value/collections.ts';
import { PatchError } from '../value/patch-error.ts';
import { A_LIST, A_SENDER, AN_OBJECT, checkOptions, requireThat } from './arguments.ts';
import { onCluster, type WithCrds } from './clusters.ts';
import { toJson } from '../value/to-json.ts';

export type Release = WithCrds<Omit<Planned, 'patch' | 'isOneObject'>> & { modified: readonly Json[] };

function documents(given: readonly Json[], name: string): Json[] {
  requireThat(A_LIST, given, name);
  return given.map(toJson);
}

/** What becomes of each object of a release. With a memo, an object whose documents are the same is not run again. */
export function planRelease(input: Release, memo?: Memo): Plan {
  requireThat(AN_OBJECT, input, 'release');
  const { sender, options, original, modified, live } = input;
  requireThat(A_SENDER, sender, 'sender');
  const planned = plan(
    {
      ...onCluster(input, memo),
      options: checkOptions(options ?? {}, 'options'),
      original: original ? documents(original, 'original') : undefined,
      modified: documents(modified, 'modified'),
      live: live ? documents(live, 'live') : undefined,
    },
    memo,
  );
  if (planned.incomplete) throw new PatchError('invalid-input', planned.incomplete.message);
  return withFindings(planned);
}
