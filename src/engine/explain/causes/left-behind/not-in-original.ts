import { writtenBy } from '../../facts/owners.ts';
import { removalsFor } from '../../fixes/removals.ts';
import { cause } from '../cause.ts';

export const notInOriginal = cause({
  code: 'not-in-original',
  symptoms: ['only-in-live'],
  explain: (analysis, { field, is }) =>
    !analysis.isOwnPatch && analysis.patchType !== 'apply' && field.values.was === undefined
      ? {
          message:
            'The request removes what Original has and Modified does not. Original does not have this, so the request says nothing of it.',
          about: writtenBy(analysis),
          candidates: removalsFor(analysis, is),
        }
      : undefined,
});
