import { jsonEqual } from '../../../value/json.ts';
import { guiltyChanges } from '../../facts/blame.ts';
import { originsOf, serverSays } from '../../facts/origin.ts';
import { nearestName } from '../../facts/spelling.ts';
import { isContainer } from '../../facts/values.ts';
import { amended } from '../../fixes/candidate.ts';
import { dropFromWritten, setInWritten } from '../../fixes/edits.ts';
import { removals } from '../../fixes/removals.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { capitalized, code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function respellings(analysis: Analysis, field: CaseField) {
  const written = analysis.written(field);
  if (typeof written !== 'string') return [];
  const allowed = field.schema?.enum?.filter((option) => typeof option === 'string') ?? [];
  return [nearestName(written, allowed) ?? written, capitalized(written), written.toUpperCase()]
    .filter((guess) => guess !== written)
    .map((guess) =>
      setInWritten(analysis, `Write ${code(guess)}`, [field], () => guess, { goal: 'respell' }),
    );
}

export const invalidValue = cause({
  code: 'invalid-value',
  symptoms: ['fault'],
  explain(analysis, { field, fault, isExact }) {
    const { before, refused } = field.values;
    const isOwnValue = isExact && !isContainer(refused) && !jsonEqual(before, refused);
    const changes = isOwnValue || before === undefined ? [] : guiltyChanges(analysis, fault, field);
    const fields = changes.length > 0 ? changes : [field].filter(({ parent }) => parent);
    return {
      fields,
      title: `${nameOf(isExact ? field : { address: fault.address ?? fault.path })} is not valid`,
      message: originsOf(analysis, fields),
      evidence: [serverSays(fault), fault.advice].filter(Boolean).join(' '),
      candidates: () => {
        if (!isExact) return [];
        if (fault.type === 'Unsupported value') return respellings(analysis, field);
        if (fault.type !== 'Forbidden') return [];
        const ways = [
          dropFromWritten(analysis, `Remove ${nameOf(field)}`, [field]),
          ...removals(analysis, [field]),
        ];
        return ways.map((candidate) => amended(candidate, { leaves: 'gone', goal: 'remove' }));
      },
    };
  },
});
