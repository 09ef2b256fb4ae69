import { managerNames } from '../../evidence/owners.ts';
import { amended } from '../../fixes/candidate.ts';
import { dropFromWritten, setInWritten } from '../../fixes/edits.ts';
import { capitalized, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const fieldConflict = cause({
  code: 'field-conflict',
  symptoms: ['conflict'],
  explain(survey) {
    const { verdict, failure } = survey.run;
    const managers = [
      ...new Set((verdict?.conflicts ?? failure?.conflicts ?? []).map(({ manager }) => manager)),
    ];
    const yielding = { leaves: 'as-live', accepts: 'left-behind' } as const;
    return {
      title: (fields) =>
        `${capitalized(managerNames(managers))} ${managers.length > 1 ? 'own' : 'owns'} ${namesOf(fields) || 'a field that you set'}`,
      message:
        'Apply will not change a value that another field manager owns. Dropping the field leaves it to them, sending the current value shares it, and force overwrites their value and takes the field over.',
      candidates: (fields) => [
        amended(dropFromWritten(survey, 'Drop the field', fields), {
          ...yielding,
          cost: 'Their value stays, and you no longer manage it.',
        }),
        amended(
          setInWritten(survey, 'Take the current value', fields, ({ values }) => values.before),
          {
            ...yielding,
            cost: 'The conflict returns when they next change it.',
          },
        ),
        {
          label: 'Force',
          change: { force: true },
          accepts: 'lost',
          cost: `Overwrites their value of ${namesOf(fields)}, which they may write again.`,
        },
      ],
    };
  },
});
