import { cause } from '../cause.ts';

export const notFound = cause({
  code: 'not-found',
  symptoms: ['error'],
  explain: ({ run: { verdict, before } }, { error }) =>
    verdict?.code === 404
      ? {
          title: 'There is nothing to change',
          message: error.message ?? verdict.message ?? '',
          candidates: () => [
            before !== null && { label: 'Send it to the main resource', change: { subresource: undefined } },
          ],
        }
      : undefined,
});
