import { misspelling } from '../../evidence/spelling.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const unknownField = cause({
  code: 'unknown-field',
  symptoms: ['error', 'not-applied'],
  explain(survey, symptom) {
    const kind = code(survey.run.type?.kind);
    if (symptom.is === 'error') {
      const { field, error } = symptom;
      if (!field || field.isItem || error.code !== 'unknown-field') return undefined;
      const isStale = survey.written(field) === undefined && field.values.was !== undefined;
      const lead = `${kind} has no field ${nameOf(field)}${isStale ? ', which what you applied before names' : ''}.`;
      return { ...misspelling(survey, field, lead), title: 'The kind has no such field' };
    }
    const dropped = survey.decisionOver(symptom.field, 'drop-unknown')?.field;
    const lead = `${kind} has no field ${code(dropped?.selector as string)} there, so the server drops it and still answers with success.`;
    return dropped && misspelling(survey, dropped, lead);
  },
});
