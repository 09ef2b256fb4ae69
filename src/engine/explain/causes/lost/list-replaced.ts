import { writtenBy } from '../../evidence/owners.ts';
import { restorations } from '../../fixes/restorations.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function why({ patchType }: Survey, list: CaseField): string {
  if (patchType === 'strategic-merge-patch')
    return `${nameOf(list)} has no merge key, so even a strategic patch replaces the whole list`;
  if (patchType === 'apply') return `${nameOf(list)} is an atomic list, so apply replaces all of it`;
  return patchType === 'merge-patch'
    ? `A merge patch cannot change part of a list, so it replaces all of ${nameOf(list)}`
    : `The operation replaces all of ${nameOf(list)}`;
}

export const listReplaced = cause({
  code: 'list-replaced',
  symptoms: ['lost'],
  explain(survey, { field }) {
    const list = survey.decisionOver(field, 'replace-list')?.field;
    const mayReturn =
      survey.run.type?.origin === 'schemaless' ? ' What is a default of the CRD comes back.' : '';
    return (
      list && {
        message: `${why(survey, list)}, with whatever else Live had in it.${mayReturn}`,
        about: writtenBy(survey),
        candidates: restorations(survey),
      }
    );
  },
});
