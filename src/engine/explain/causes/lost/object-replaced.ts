import { writtenBy } from '../../evidence/owners.ts';
import { cause } from '../cause.ts';

export const objectReplaced = cause({
  code: 'object-replaced',
  symptoms: ['lost'],
  explain: (survey) =>
    survey.run.request?.method === 'PUT'
      ? {
          message: 'An update replaces the whole object, so it undoes whatever it does not repeat.',
          about: writtenBy(survey),
        }
      : undefined,
});
