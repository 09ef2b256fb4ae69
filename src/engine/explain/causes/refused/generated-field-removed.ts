import { guiltyChanges } from '../../facts/blame.ts';
import { isFilledIn } from '../../facts/filled-in.ts';
import { originsOf, writtenIn } from '../../facts/origin.ts';
import { writeAsLive } from '../../fixes/edits.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const isGenerated = (analysis: Analysis, field: CaseField): boolean =>
  isFilledIn(analysis, field) ||
  (field.children.length > 0 && field.children.every((child) => isGenerated(analysis, child)));

export const generatedFieldRemoved = cause({
  code: 'generated-field-removed',
  symptoms: ['fault'],
  explain(analysis, { field, fault }) {
    const fields = analysis.run.before === null ? [] : guiltyChanges(analysis, fault, field);
    const isRemoved = (change: CaseField) => !change.values.refused && isGenerated(analysis, change);
    if (fields.length === 0 || !fields.every(isRemoved)) return undefined;
    return {
      fields,
      title: (all) => `The request removes ${namesOf(all)}, which the cluster filled in`,
      message: `The server or a controller gave this its value, and it may not be taken away. Repeat it in ${writtenIn(analysis)}, or send only what you change.`,
      about: (all) => originsOf(analysis, all),
      candidates: (all) => [writeAsLive(analysis, 'Keep Live’s value', all, { leaves: 'as-live' })],
    };
  },
});
