import { ABOUT } from '../senders/catalog.ts';
import { isFromCluster } from '../server/from-cluster.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import { lastAppliedOf } from '../server/managers/last-applied.ts';
import { listAt } from '../value/path.ts';
import type { Case, Known } from './types.ts';

/** Decides, once, how much the documents tell. No later stage looks at them for this again. */
export function knownOf(input: Case): Known {
  const { original, live, strategy, isStep, literalOwners, goesByAnnotation } = input;
  const isExact = isStep || literalOwners || listAt(live, MANAGED_FIELDS).length > 0;
  const isAbsent = live === null || (isStep && live === undefined);
  // In a Live that was written or trimmed by hand, a missing annotation says nothing.
  const isRecorded = goesByAnnotation && (isFromCluster(live) || lastAppliedOf(live) !== undefined);
  const hasOwnRecord = ABOUT[strategy].readsAnnotation && (isStep || isRecorded || original === undefined);
  return {
    live: isAbsent ? 'absent' : live === undefined ? 'unknown' : isExact ? 'exact' : 'unowned',
    isPasted: !isStep && !isAbsent,
    lastApplied: hasOwnRecord ? 'annotation' : 'original',
  };
}
