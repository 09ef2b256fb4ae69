import type { CaseField, Survey } from '../survey.ts';
import { amended, type Candidate } from './candidate.ts';
import { withFields } from './documents.ts';
import { patchTowards, readAgain, setInWritten } from './edits.ts';

/** The ways to keep these fields as Live has them. */
export const restorations =
  (survey: Survey) =>
  (fields: CaseField[]): (Candidate | undefined)[] => {
    const asLive = ({ values }: CaseField) => values.before;
    if (survey.isDeclarative) {
      const cost = 'Your file then holds their value, and sets it back if they change it again.';
      return [amended(setInWritten(survey, 'Use Live’s value', fields, asLive), { cost })];
    }
    const kept = withFields(survey, 'result', fields, asLive);
    return [survey.isOwnPatch ? patchTowards(survey, 'Keep it in the patch', kept) : readAgain(survey)];
  };
