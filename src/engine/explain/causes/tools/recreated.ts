import { remarkOf } from '../../evidence/gitops.ts';
import { cause } from '../cause.ts';

export const recreated = cause({
  code: 'recreated',
  observe(survey) {
    const remark = remarkOf(survey, 'recreated');
    if (!remark) return [];
    const isGone = survey.run.after === null;
    const title = isGone
      ? 'The object is deleted, and its replacement is refused'
      : 'The object is deleted and made anew';
    return [{ kind: 'lost', severity: isGone ? 'error' : 'warning', title, message: remark.message }];
  },
});
