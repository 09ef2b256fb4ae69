import { jsonEqual } from '../../../value/json.ts';
import { remarkOf } from '../../facts/gitops.ts';
import { writtenBy } from '../../facts/owners.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const liveNotRead = cause({
  code: 'live-not-read',
  symptoms: ['not-applied'],
  explain(analysis, { field }) {
    const remark = remarkOf(analysis, 'live-not-read');
    const { patch, before, result } = field.values;
    if (!remark || patch !== undefined || !jsonEqual(before, result)) return undefined;
    const why = remarkOf(analysis, 'adopted')
      ? 'An adopted object is compared with itself, so nothing is sent at all.'
      : 'The chart did not change this, so the drift survives the upgrade.';
    return {
      kind: 'drift',
      title: (fields) => `Helm leaves ${namesOf(fields)} as Live has it`,
      message: `${remark.message} ${why}`,
      about: writtenBy(analysis),
      candidates: () => [
        {
          label: 'Replace the object',
          change: { replace: true },
          accepts: 'lost',
          cost: 'Every object of the release is replaced, and loses whatever the chart does not have.',
        },
      ],
    };
  },
});
