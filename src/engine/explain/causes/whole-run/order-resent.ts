import { secondRunOf } from '../../symptoms/second-run.ts';
import { cause } from '../cause.ts';

export const orderResent = cause({
  code: 'order-resent',
  observe: (analysis) =>
    secondRunOf(analysis)?.sendsOnlyOrder
      ? {
          kind: 'never-settles',
          severity: 'info',
          title: 'A second run would send the order of a list again',
          message:
            'Live has list items that your file does not, so kubectl sends the order of yours on every run and says “configured”. Nothing changes.',
        }
      : undefined,
});
