import { writtenBy } from '../../evidence/owners.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { mayLeaveOut, respectingIgnored } from '../../fixes/letting-go.ts';
import { restorations } from '../../fixes/restorations.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { cause } from '../cause.ts';

function howToYield(survey: Survey, fields: CaseField[]): string {
  if (respectingIgnored(survey, fields))
    return 'add the sync option `RespectIgnoreDifferences=true`: `ignoreDifferences` alone hides the difference, and a sync still overwrites it';
  if (mayLeaveOut(survey, fields)) return 'take it out of the file';
  return forgetCommand(survey)
    ? 'take it out of the last-applied annotation and then out of the file: taking it out of the file alone removes it'
    : 'write Live’s value in the file: leaving the field out does not keep it';
}

export const setBack = cause({
  code: 'set-back',
  symptoms: ['lost'],
  explain(survey, { field }) {
    if (!survey.isDeclarative || field.values.wants === undefined) return undefined;
    const isBack = field.values.before === undefined;
    return {
      severity: isBack ? 'warning' : 'error',
      message: 'Your file still names this, so every apply sets it back, although you did not change it.',
      snippet: isBack ? undefined : forgetCommand(survey),
      about: (fields) =>
        `To keep what Live has, ${howToYield(survey, fields)}. ${writtenBy(survey)(fields)}`.trimEnd(),
      candidates: (fields) => [respectingIgnored(survey, fields), ...restorations(survey)(fields)],
    };
  },
});
