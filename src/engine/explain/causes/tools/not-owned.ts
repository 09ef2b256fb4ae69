import { remarkOf } from '../../evidence/gitops.ts';
import { cause } from '../cause.ts';

export const notOwned = cause({
  code: 'not-owned',
  symptoms: ['error'],
  explain(survey) {
    const remark = remarkOf(survey, 'not-owned');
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
