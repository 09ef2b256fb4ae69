import { baseOf } from '../../facts/origin.ts';
import { displacedBy, wasRestoredByUndo } from '../../facts/rollback.ts';
import { removals } from '../../fixes/removals.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const rolledBack = cause({
  code: 'rolled-back',
  symptoms: ['only-in-live'],
  explain(analysis, { field }) {
    const isShown = wasRestoredByUndo(analysis, field);
    if (!analysis.isDeclarative || !(isShown || displacedBy(analysis, field))) return undefined;
    const sign = isShown
      ? 'Live shows a rollback: `kubectl rollout undo` writes as the field manager `kubectl`, which owns this.'
      : `Live looks rolled back, as by \`kubectl rollout undo\`: it has this where ${baseOf(analysis)} has another item.`;
    return {
      severity: 'warning',
      quiet: false,
      title: (fields) => `${namesOf(fields)} ${fields.length > 1 ? 'stay' : 'stays'} beside what you send`,
      message: `${sign} A rollback restores the old pod template, but not the record of what you applied, so no later apply removes what it brought back.`,
      candidates: (fields) => removals(analysis, fields),
    };
  },
});
