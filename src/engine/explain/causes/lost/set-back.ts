import { writtenBy } from '../../evidence/owners.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { restorations } from '../../fixes/restorations.ts';
import type { Survey } from '../../survey.ts';
import { cause } from '../cause.ts';

function howToYield({ patchType, readsAnnotation }: Survey): string {
  if (patchType === 'apply') return 'take it out of the file';
  return readsAnnotation
    ? 'take it out of the last-applied annotation and then out of the file: taking it out of the file alone removes it'
    : 'write that value in the file: taking it out removes it';
}

export const setBack = cause({
  code: 'set-back',
  symptoms: ['lost'],
  explain(survey, { field }) {
    if (!survey.isDeclarative || field.values.wants === undefined) return undefined;
    const isBack = field.values.before === undefined;
    return {
      severity: isBack ? 'warning' : 'error',
      message: `Your file still names this, so every apply sets it back, although you did not change it. To keep what Live has, ${isBack ? 'take it out of the file' : howToYield(survey)}.`,
      snippet: isBack ? undefined : forgetCommand(survey),
      about: writtenBy(survey),
      candidates: restorations(survey),
    };
  },
});
