import { writtenBy } from '../../facts/owners.ts';
import { wasRestoredByUndo } from '../../facts/rollback.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { mayLeaveOut, respectingIgnored } from '../../fixes/letting-go.ts';
import { restorations } from '../../fixes/restorations.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { cause } from '../cause.ts';

function howToYield(analysis: Analysis, fields: CaseField[]): string {
  if (respectingIgnored(analysis, fields))
    return 'add the sync option `RespectIgnoreDifferences=true`: `ignoreDifferences` alone hides the difference, and a sync still overwrites it';
  if (mayLeaveOut(analysis, fields)) return 'take it out of the file';
  return forgetCommand(analysis)
    ? 'take it out of the last-applied annotation and then out of the file: taking it out of the file alone removes it'
    : 'write Live’s value in the file: leaving the field out does not keep it';
}

export const setBack = cause({
  code: 'set-back',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    if (!analysis.isDeclarative || field.values.wants === undefined) return undefined;
    const isBack = field.values.before === undefined;
    return {
      severity: isBack ? 'warning' : 'error',
      message: 'Your file still names this, so every apply sets it back, although you did not change it.',
      evidence: wasRestoredByUndo(analysis, field)
        ? 'That is the name under which `kubectl rollout undo` writes, so this undoes a rollback.'
        : undefined,
      snippet: isBack ? undefined : forgetCommand(analysis),
      about: (fields) =>
        `To keep what Live has, ${howToYield(analysis, fields)}. ${writtenBy(analysis)(fields)}`.trimEnd(),
      candidates: (fields) => [respectingIgnored(analysis, fields), ...restorations(analysis)(fields)],
    };
  },
});
