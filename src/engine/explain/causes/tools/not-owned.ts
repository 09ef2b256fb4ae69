import { remarkOf } from '../../facts/gitops.ts';
import { cause } from '../cause.ts';

export const notOwned = cause({
  code: 'not-owned',
  symptoms: ['error'],
  explain(analysis) {
    const remark = remarkOf(analysis, 'not-owned');
    return (
      remark && {
        title: 'Helm will not adopt an object that is not marked as its own',
        message: remark.message,
        candidates: () => [
          {
            label: 'Take ownership',
            change: { takeOwnership: true },
            cost: 'It is deleted with the release from then on.',
          },
        ],
      }
    );
  },
});
