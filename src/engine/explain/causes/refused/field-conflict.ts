import { ABOUT } from '../../../senders/catalog.ts';
import { CLIENT_SIDE_MANAGER } from '../../../senders/kubectl/client-side-apply.ts';
import { managerNames } from '../../evidence/owners.ts';
import { amended } from '../../fixes/candidate.ts';
import { dropFromWritten, setInWritten } from '../../fixes/edits.ts';
import { perSurvey } from '../../survey.ts';
import { capitalized, code, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const contestingManagers = perSurvey(({ conflicts }) => [
  ...new Set(conflicts.map(({ manager }) => manager)),
]);

const EARLIER_APPLY = ` ${code(CLIENT_SIDE_MANAGER)} is an earlier \`kubectl apply\`. If that was yours, the value that it owns is your own old one.`;

export const fieldConflict = cause({
  code: 'field-conflict',
  symptoms: ['conflict'],
  explain(survey) {
    const managers = contestingManagers(survey);
    const flag = ABOUT[survey.run.input.strategy].optionLabels?.force;
    const yielding = { leaves: 'as-live', accepts: 'left-behind' } as const;
    return {
      title: (fields) =>
        `${capitalized(managerNames(managers))} ${managers.length > 1 ? 'own' : 'owns'} ${namesOf(fields) || 'a field that you set'}`,
      message: `Apply will not change a value that another field manager owns. Dropping the field leaves it to them, sending the current value shares it, and force overwrites their value and takes the field over.${managers.includes(CLIENT_SIDE_MANAGER) ? EARLIER_APPLY : ''}`,
      candidates: (fields) => [
        amended(dropFromWritten(survey, 'Drop the field', fields), {
          ...yielding,
          cost: 'Their value stays, and you no longer manage it.',
        }),
        amended(
          setInWritten(survey, 'Take the current value', fields, ({ values }) => values.before),
          {
            ...yielding,
            cost: `Gives up your value of ${namesOf(fields)}. The conflict returns when they next change it.`,
          },
        ),
        {
          label: flag ? `Force with ${code(flag)}` : 'Force',
          change: { force: true },
          accepts: 'lost',
          cost: `Overwrites their value of ${namesOf(fields)}, which they may write again.`,
        },
      ],
    };
  },
});
