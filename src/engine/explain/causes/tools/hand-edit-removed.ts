import { remarkOf } from '../../evidence/gitops.ts';
import { otherOwners, writtenBy } from '../../evidence/owners.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

export const handEditRemoved = cause({
  code: 'hand-edit-removed',
  symptoms: ['lost'],
  explain(survey, { field }) {
    const remark = remarkOf(survey, 'absorbed');
    const wasClaimed = remark?.managers?.some((manager) => otherOwners(survey, field, 'before').includes(manager));
    if (!remark || !wasClaimed || field.values.wants !== undefined) return undefined;
    return {
      message: remark.message,
      evidence: writtenBy(survey),
      candidates: (fields) => [setInWritten(survey, 'Put it into Git', fields, ({ values }) => values.before)],
    };
  },
});
