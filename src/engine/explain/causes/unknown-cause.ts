import { HEADINGS } from '../symptoms/headings.ts';
import type { Symptom } from '../symptoms/symptom.ts';
import { code, listOf, nameOf } from '../wording.ts';
import type { CaseField } from '../analysis.ts';
import { cause } from './cause.ts';

const shown = (value: CaseField['values']['wants']) => (value === undefined ? 'absent' : code(value));

const describe = (field: CaseField) =>
  `${nameOf(field)} is ${shown(field.values.wants)} in what you want, ${shown(field.values.before)} in Live and ${shown(field.values.result)} in the result`;

/** Says what differs, and no more. */
export const unknownCause = cause({
  code: 'unknown-cause',
  symptoms: Object.keys(HEADINGS) as Symptom['is'][],
  explain: ({ isRefused, run: { verdict } }) => ({
    message: 'The cause is unknown.',
    about: (fields) =>
      isRefused ? `The server says: ${verdict?.message}` : `${listOf(fields, describe, 2)}.`,
  }),
});
