import { secondRunOf } from '../../symptoms/second-run.ts';
import { cause } from '../cause.ts';

const OF_ORDER = {
  title: 'A second run would send the order of a list again',
  message:
    'Live has list items that your file does not, so kubectl sends the order of yours on every run and says “configured”. Nothing changes.',
};

const OF_KEYS = {
  title: 'A second run would send `$retainKeys` again',
  message:
    'The server fills in a key that your file leaves out, such as the `type` of a strategy, so kubectl lists the keys to keep on every run and says “configured”. Nothing changes. Write that key to end it.',
};

export const orderResent = cause({
  code: 'order-resent',
  observe(analysis) {
    const directive = secondRunOf(analysis)?.idleDirective;
    return (
      directive && {
        kind: 'never-settles',
        severity: 'info',
        ...(directive === 'retain-keys' ? OF_KEYS : OF_ORDER),
      }
    );
  },
});
