import { baseOf, writtenIn } from '../../facts/origin.ts';
import { writtenBy } from '../../facts/owners.ts';
import { restorations } from '../../fixes/restorations.ts';
import { capitalized, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const parentReplaced = cause({
  code: 'parent-replaced',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const sweep = analysis.sweepOver(field);
    if (
      !sweep ||
      sweep.field === field ||
      sweep.field.values.before === undefined ||
      sweep.decision.rule === 'prune'
    )
      return undefined;
    const name = nameOf(sweep.field);
    const isRemoved = sweep.field.values.result === undefined || sweep.decision.rule === 'remove';
    const message =
      isRemoved && !analysis.isOwnPatch && sweep.field.values.wants === undefined
        ? `${capitalized(baseOf(analysis))} has ${name} and ${writtenIn(analysis)} does not, so the request removes it whole, with what was never yours. Keep it, empty, to remove only your own entries.`
        : `The request ${isRemoved ? 'removes' : 'replaces'} ${name} whole, with everything that was in it.`;
    return { message, about: writtenBy(analysis), candidates: restorations(analysis) };
  },
});
