import { jsonEqual } from '../../value/json.ts';
import type { CaseField, Survey } from '../survey.ts';
import { namesOf } from '../wording.ts';
import { amended, type Candidate } from './candidate.ts';
import { withFields } from './documents.ts';
import { dropFromWritten, patchTowards, readAgain, setInWritten } from './edits.ts';

/** Stops naming what your file only repeats, and so leaves it to others. */
function withdrawals(survey: Survey, fields: CaseField[]): (Candidate | undefined)[] {
  const named = [...new Set(fields.map((field) => survey.sweepOver(field)?.field ?? field))];
  if (!named.every(({ values }) => values.wants !== undefined && jsonEqual(values.was, values.wants)))
    return [];
  const cost = `Your file no longer manages ${namesOf(named)}.`;
  const only = named.map(({ address }) => address);
  const candidate = dropFromWritten(survey, 'Take it out of the file', named);
  return [amended(candidate, { cost, only, leaves: 'as-live', accepts: 'left-behind' })];
}

/** The ways to keep these fields as Live has them. */
export const restorations =
  (survey: Survey) =>
  (fields: CaseField[]): (Candidate | undefined)[] => {
    const asLive = ({ values }: CaseField) => values.before;
    if (survey.isDeclarative) {
      const cost = 'Your file then holds their value, and sets it back if they change it again.';
      return [
        ...withdrawals(survey, fields),
        amended(setInWritten(survey, 'Use Live’s value', fields, asLive), { cost }),
      ];
    }
    const kept = withFields(survey, 'result', fields, asLive);
    return [survey.isOwnPatch ? patchTowards(survey, 'Keep it in the patch', kept) : readAgain(survey)];
  };
