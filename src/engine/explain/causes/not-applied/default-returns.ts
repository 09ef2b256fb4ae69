import { jsonEqual } from '../../../value/json.ts';
import { writtenIn } from '../../facts/origin.ts';
import { storedForm } from '../../facts/server-made.ts';
import { isPresent } from '../../facts/values.ts';
import { cause } from '../cause.ts';

export const defaultReturns = cause({
  code: 'default-returns',
  symptoms: ['reset', 'not-applied', 'nulled'],
  explain(analysis, { field, is }) {
    const { was, wants, before } = field.values;
    if (is !== 'nulled' && !analysis.decisionOver(field, 'default', 'allocate')) return undefined;
    if (analysis.written(field) === null)
      return {
        severity: 'info',
        message: `The \`null\` in ${writtenIn(analysis)} counts as no value, and this field cannot be absent: the server fills in its default.`,
      };
    const lead = `This field cannot be ${isPresent(wants) ? 'empty' : 'absent'}: the server fills in its default again.`;
    const isAnothersValue =
      is === 'reset' && wants === undefined && !jsonEqual(storedForm(analysis, field, 'was') ?? was, before);
    return isAnothersValue
      ? {
          severity: 'warning',
          message: `${lead} The value that goes is not the one that you wrote.`,
          kind: 'lost',
        }
      : { message: lead };
  },
});
