import { guiltyChanges } from '../../evidence/blame.ts';
import { isFilledIn } from '../../evidence/filled-in.ts';
import { originsOf, writtenIn } from '../../evidence/origin.ts';
import { amended } from '../../fixes/candidate.ts';
import { setInWritten } from '../../fixes/edits.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const isGenerated = (survey: Survey, field: CaseField): boolean =>
  isFilledIn(survey, field) ||
  (field.children.length > 0 && field.children.every((child) => isGenerated(survey, child)));

export const generatedFieldRemoved = cause({
  code: 'generated-field-removed',
  symptoms: ['fault'],
  explain(survey, { field, fault }) {
    const fields = survey.run.before === null ? [] : guiltyChanges(survey, fault, field);
    const isRemoved = (change: CaseField) => !change.values.refused && isGenerated(survey, change);
    if (fields.length === 0 || !fields.every(isRemoved)) return undefined;
    return {
      fields,
      title: (all) => `The request removes ${namesOf(all)}, which the cluster filled in`,
      message: `The server or a controller gave this its value, and it may not be taken away. Repeat it in ${writtenIn(survey)}, or send only what you change.`,
      about: (all) => originsOf(survey, all),
      candidates: (all) => [
        amended(
          setInWritten(survey, 'Keep Live’s value', all, ({ values }) => values.before),
          { leaves: 'as-live' },
        ),
      ],
    };
  },
});
