import { remarkOf, wasClaimed } from '../../facts/gitops.ts';
import { writtenBy } from '../../facts/owners.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

export const handEditRemoved = cause({
  code: 'hand-edit-removed',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const remark = remarkOf(analysis, 'absorbed');
    if (!remark || !wasClaimed(analysis, field) || field.values.wants !== undefined) return undefined;
    return {
      message: remark.message,
      about: writtenBy(analysis),
      candidates: (fields) => [writeAsLive(analysis, 'Put it into Git', fields)],
    };
  },
});
