import { ABOUT } from '../senders/catalog.ts';
import { MANAGED_FIELDS } from '../server/managers/entries.ts';
import { listAt } from '../value/path.ts';
import type { Case, Known } from './types.ts';

/** Decides, once, how much the documents tell. No later stage looks at them for this again. */
export function knownOf({ original, live, strategy, isStep, literalOwners }: Case): Known {
  const isExact = isStep || literalOwners || listAt(live, MANAGED_FIELDS).length > 0;
  const isAbsent = live === null || (isStep && live === undefined);
  const hasOwnRecord = ABOUT[strategy].readsAnnotation && (isStep || original === undefined);
  return {
    live: isAbsent ? 'absent' : live === undefined ? 'unknown' : isExact ? 'exact' : 'unowned',
    isPasted: !isStep && !isAbsent,
    lastApplied: hasOwnRecord ? 'annotation' : 'original',
  };
}
