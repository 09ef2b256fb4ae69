import { secondRunOf } from '../../symptoms/second-run.ts';
import { cause } from '../cause.ts';

export const needsSecondRun = cause({
  code: 'needs-second-run',
  symptoms: ['resent'],
  explain: (analysis) =>
    secondRunOf(analysis)?.changesValues
      ? {
          severity: 'warning',
          message:
            'The first apply does not reach what your file says, and a second changes the object again.',
        }
      : undefined,
});
