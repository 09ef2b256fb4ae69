import { jsonEqual } from '../../../value/json.ts';
import { guiltyChanges } from '../../evidence/blame.ts';
import { originsOf, serverSays } from '../../evidence/origin.ts';
import { nearestName } from '../../evidence/spelling.ts';
import { isContainer } from '../../evidence/values.ts';
import { amended } from '../../fixes/candidate.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { removals } from '../../fixes/removals.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { capitalized, code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function respellings(survey: Survey, field: CaseField) {
  const written = survey.written(field);
  if (typeof written !== 'string') return [];
  const allowed = field.schema?.enum?.filter((option) => typeof option === 'string') ?? [];
  return [nearestName(written, allowed) ?? written, capitalized(written), written.toUpperCase()]
    .filter((guess) => guess !== written)
    .map((guess) =>
      amended(
        setInWritten(survey, `Write ${code(guess)}`, [field], () => guess),
        { goal: 'respell' },
      ),
    );
}

export const invalidValue = cause({
  code: 'invalid-value',
  symptoms: ['fault'],
  explain(survey, { field, fault, isExact }) {
    const { before, refused } = field.values;
    const isOwnValue = isExact && !isContainer(refused) && !jsonEqual(before, refused);
    const changes = isOwnValue || before === undefined ? [] : guiltyChanges(survey, fault, field);
    const fields = changes.length > 0 ? changes : [field].filter(({ parent }) => parent);
    return {
      fields,
      title: `${nameOf(isExact ? field : { address: fault.address ?? fault.path })} is not valid`,
      message: originsOf(survey, fields),
      evidence: [serverSays(fault), fault.advice].filter(Boolean).join(' '),
      candidates: () => {
        if (!isExact) return [];
        if (fault.type === 'Unsupported value') return respellings(survey, field);
        const removeIt = (candidate: ReturnType<typeof setInWritten>) =>
          amended(candidate, { leaves: 'gone', goal: 'remove' });
        return fault.type === 'Forbidden'
          ? [
              setInWritten(survey, `Remove ${nameOf(field)}`, [field], () => undefined),
              ...removals(survey, [field]),
            ].map(removeIt)
          : [];
      },
    };
  },
});
