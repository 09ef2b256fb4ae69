import { remarkOf, wasClaimed } from '../../evidence/gitops.ts';
import { writtenBy } from '../../evidence/owners.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

export const handEditRemoved = cause({
  code: 'hand-edit-removed',
  symptoms: ['lost'],
  explain(survey, { field }) {
    const remark = remarkOf(survey, 'absorbed');
    if (!remark || !wasClaimed(survey, field) || field.values.wants !== undefined) return undefined;
    return {
      message: remark.message,
      about: writtenBy(survey),
      candidates: (fields) => [
        setInWritten(survey, 'Put it into Git', fields, ({ values }) => values.before),
      ],
    };
  },
});
