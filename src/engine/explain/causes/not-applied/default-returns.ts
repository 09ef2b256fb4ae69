import { jsonEqual } from '../../../value/json.ts';
import { storedForm } from '../../evidence/server-made.ts';
import { isPresent } from '../../evidence/values.ts';
import { cause } from '../cause.ts';

export const defaultReturns = cause({
  code: 'default-returns',
  symptoms: ['reset', 'not-applied'],
  explain(survey, { field, is }) {
    const { was, wants, before } = field.values;
    if (!survey.decisionOver(field, 'default', 'allocate')) return undefined;
    const lead = `This field cannot be ${isPresent(wants) ? 'empty' : 'absent'}: the server fills in its default again.`;
    const isAnothersValue =
      is === 'reset' && wants === undefined && !jsonEqual(storedForm(survey, field, 'was') ?? was, before);
    return isAnothersValue
      ? {
          severity: 'warning',
          message: `${lead} The value that goes is not the one that you wrote.`,
          kind: 'lost',
        }
      : { message: lead };
  },
});
