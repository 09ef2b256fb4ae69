import { baseOf, writtenIn } from '../../evidence/origin.ts';
import { writtenBy } from '../../evidence/owners.ts';
import { restorations } from '../../fixes/restorations.ts';
import { capitalized, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const parentReplaced = cause({
  code: 'parent-replaced',
  symptoms: ['lost'],
  explain(survey, { field }) {
    const sweep = survey.sweepOver(field);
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
      isRemoved && !survey.isOwnPatch && sweep.field.values.wants === undefined
        ? `${capitalized(baseOf(survey))} has ${name} and ${writtenIn(survey)} does not, so the request removes it whole, with what was never yours. Keep it, empty, to remove only your own entries.`
        : `The request ${isRemoved ? 'removes' : 'replaces'} ${name} whole, with everything that was in it.`;
    return { message, about: writtenBy(survey), candidates: restorations(survey) };
  },
});
