import { cause } from '../cause.ts';

export const testFailed = cause({
  code: 'test-failed',
  symptoms: ['error'],
  explain: (_, { error }) =>
    error.code === 'test-failed'
      ? {
          title: 'A `test` stopped the patch',
          message: error.message ?? '',
          evidence: 'Live is not as the patch expects. Read it again, and write the patch for what it holds.',
        }
      : undefined,
});
