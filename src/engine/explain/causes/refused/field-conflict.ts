import { ABOUT, CLIENT_SIDE_MANAGER } from '../../../senders/catalog.ts';
import { jsonEqual } from '../../../value/json.ts';
import { defaultNames } from '../../facts/list-defaults.ts';
import { managerNames } from '../../facts/owners.ts';
import { storedForm } from '../../facts/server-made.ts';
import { dropFromWritten, writeAsLive } from '../../fixes/edits.ts';
import { perAnalysis, type Analysis, type CaseField } from '../../analysis.ts';
import { capitalized, code, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const contestingManagers = perAnalysis(({ conflicts }) => [
  ...new Set(conflicts.map(({ manager }) => manager)),
]);

const EARLIER_APPLY = ` ${code(CLIENT_SIDE_MANAGER)} is an earlier \`kubectl apply\`. If that was yours, the value that it owns is your own old one.`;

/** Apply compares before the server fills anything in. */
function whyListsDiffer(analysis: Analysis, fields: CaseField[]): string {
  const lists = fields.filter((field) =>
    jsonEqual(storedForm(analysis, field, 'wants'), field.values.before),
  );
  const names = defaultNames(analysis, lists);
  return (
    names &&
    `Your list differs from Live’s only in the defaults inside it, ${names}, and it is owned as one value. Write them out to share it.`
  );
}

export const fieldConflict = cause({
  code: 'field-conflict',
  symptoms: ['conflict'],
  explain(analysis) {
    const managers = contestingManagers(analysis);
    const flag = ABOUT[analysis.run.input.strategy].optionLabels?.force;
    const yielding = { leaves: 'as-live', accepts: 'left-behind' } as const;
    return {
      title: (fields) =>
        `${capitalized(managerNames(managers))} ${managers.length > 1 ? 'own' : 'owns'} ${namesOf(fields) || 'a field that you set'}`,
      message: `Apply will not change a value that another field manager owns. Dropping the field leaves it to them, sending the current value shares it, and force overwrites their value and takes the field over.${managers.includes(CLIENT_SIDE_MANAGER) ? EARLIER_APPLY : ''}`,
      about: (fields) => whyListsDiffer(analysis, fields),
      candidates: (fields) => [
        dropFromWritten(analysis, 'Drop the field', fields, {
          ...yielding,
          cost: 'Their value stays, and you no longer manage it.',
        }),
        writeAsLive(analysis, 'Take the current value', fields, {
          ...yielding,
          cost: `Gives up your value of ${namesOf(fields)}. The conflict returns when they next change it.`,
        }),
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
