import { stringAt } from '../../../value/path.ts';
import { readAgain } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

export const staleRead = cause({
  code: 'stale-read',
  symptoms: ['error'],
  explain(analysis, { error, operation }) {
    const { verdict, request, input } = analysis.run;
    const isLock =
      operation === undefined
        ? verdict?.code === 409 && error.address?.[1] === 'resourceVersion'
        : error.code === 'test-failed' &&
          stringAt(request?.body, [operation, 'path']) === '/metadata/resourceVersion';
    // In a manifest the version is a slip. An update carries it on purpose.
    if (!isLock || (analysis.isDeclarative && !input.lock && input.strategy !== 'update')) return undefined;
    return {
      severity: 'info',
      title: 'The lock protected another writer’s change',
      message:
        'The object changed after you read it, so the server stored nothing and nothing was lost. Read it again and repeat the change.',
      candidates: () => [readAgain(analysis)],
    };
  },
});
