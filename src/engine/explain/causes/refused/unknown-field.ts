import { misspelling } from '../../facts/spelling.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const unknownField = cause({
  code: 'unknown-field',
  symptoms: ['error', 'not-applied'],
  explain(analysis, symptom) {
    const kind = code(analysis.run.type?.kind);
    if (symptom.is === 'error') {
      const { field, error } = symptom;
      if (!field || field.isItem || error.code !== 'unknown-field') return undefined;
      const isStale = analysis.written(field) === undefined && field.values.was !== undefined;
      const lead = `${kind} has no field ${nameOf(field)}${isStale ? ', which what you applied before names' : ''}.`;
      return { ...misspelling(analysis, field, lead), title: 'The kind has no such field' };
    }
    const dropped = analysis.decisionOver(symptom.field, 'drop-unknown')?.field;
    const fate =
      analysis.run.input.strategy === 'flux'
        ? 'Flux drops it without a word'
        : 'the server drops it and still answers with success';
    const lead = `${kind} has no field ${code(dropped?.selector as string)} there, so ${fate}.`;
    return dropped && misspelling(analysis, dropped, lead);
  },
});
