import type { CaseRun } from '../case/types.ts';
import { stringAt } from '../value/path.ts';
import { outcomeOf } from './fate.ts';
import { keyOf } from './pairing.ts';
import type { Plan } from './types.ts';

/** One change as a plan of one object. Plain documents have an empty kind. */
export function planOfRun(run: CaseRun): Plan {
  const metadata = (field: string) => stringAt(run.after ?? run.before ?? run.modified, ['metadata', field]);
  const { apiVersion = '', kind = '' } = run.type ?? {};
  const identity = { apiVersion, kind, namespace: metadata('namespace'), name: metadata('name') ?? '' };
  const outcome = outcomeOf(run);
  return {
    succeeded: outcome.change !== 'refused',
    objects: [
      { ...identity, key: keyOf(identity), ...outcome, sources: { original: 0, modified: 0, live: 0 } },
    ],
    findings: [],
    notes: run.notes,
  };
}
