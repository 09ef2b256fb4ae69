import { jsonEqual } from '../../../value/json.ts';
import { storedForm } from '../../evidence/server-made.ts';
import { setInWritten } from '../../fixes/edits.ts';
import { cause } from '../cause.ts';

const MESSAGES = {
  respelt:
    'The server rewrites it in its canonical form. The amount is the same, but tools that compare text see a difference.',
  resent:
    'The server stores this in its own form: amounts respelt, empty values left out and defaults filled in. So every `kubectl apply` sends it again and says “configured”, though nothing changes. `kubectl diff` shows nothing, and Argo CD normalises the quantities of built-in kinds.',
};

export const storedDifferently = cause({
  code: 'stored-differently',
  symptoms: ['respelt', 'resent'],
  explain(survey, { field, is }) {
    const { result, wants } = field.values;
    const isSameThing =
      is === 'respelt' ||
      (!jsonEqual(wants, result) && jsonEqual(storedForm(survey, field, 'wants'), result));
    if (!isSameThing) return undefined;
    return {
      message: MESSAGES[is],
      candidates: (fields) => [
        setInWritten(survey, 'Write it as the server does', fields, ({ values }) => values.result),
      ],
    };
  },
});
