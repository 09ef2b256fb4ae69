import { writtenBy } from '../../facts/owners.ts';
import { readAgain } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

export const objectReplaced = cause({
  code: 'object-replaced',
  symptoms: ['lost'],
  explain: (analysis) =>
    analysis.run.request?.method === 'PUT'
      ? {
          message:
            'An update replaces the whole object, so it undoes whatever it does not repeat. Where a controller then writes that again, an operator that updates on every change loops.',
          about: writtenBy(analysis),
          candidates: () => [readAgain(analysis)],
        }
      : undefined,
});
