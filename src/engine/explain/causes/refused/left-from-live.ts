import { guiltyLeftovers } from '../../evidence/blame.ts';
import { baseOf, writtenIn } from '../../evidence/origin.ts';
import { writtenBy } from '../../evidence/owners.ts';
import { isAtDefault } from '../../evidence/server-made.ts';
import { removals } from '../../fixes/removals.ts';
import type { Survey } from '../../survey.ts';
import { longCode, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function whyKept(survey: Survey): string {
  if (survey.patchType === 'apply') return 'Apply removes only what your field manager alone owns';
  if (survey.isOwnPatch) return 'What a patch leaves out stays';
  return `The request removes only what ${baseOf(survey)} names`;
}

export const leftFromLive = cause({
  code: 'left-from-live',
  symptoms: ['fault'],
  explain(survey, { field, fault }) {
    const leftovers = guiltyLeftovers(survey, fault, field);
    if (leftovers.length === 0) return undefined;
    const isDefault = leftovers.every((leftover) => isAtDefault(survey, leftover));
    const rule = fault.rule === undefined ? '' : ` The rule is ${longCode(fault.rule)}.`;
    return {
      fields: leftovers,
      title: (all) =>
        `${namesOf(all)} ${all.length > 1 ? 'are' : 'is'} ${isDefault ? 'a default that is left in' : 'left from'} Live, and cannot stand beside what you set`,
      message: `It is not in ${writtenIn(survey)}. ${whyKept(survey)}, so the merged object has both, and without it this fault is gone. The server says: ${fault.detail?.replace(/\.$/, '') ?? fault.type}.${rule}`,
      evidence: writtenBy(survey),
      candidates: (all) => removals(survey, all),
    };
  },
});
