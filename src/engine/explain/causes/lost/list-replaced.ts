import { jsonEqual } from '../../../value/json.ts';
import { writtenBy } from '../../facts/owners.ts';
import { forgetCommand } from '../../fixes/forget.ts';
import { restorations } from '../../fixes/restorations.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function why({ patchType, run }: Analysis, list: CaseField): string {
  if (patchType === 'strategic-merge-patch')
    return `${nameOf(list)} has no merge key, so even a strategic patch replaces the whole list`;
  const is = run.type?.origin === 'schemaless' ? 'is assumed to be' : 'is';
  if (patchType === 'apply') return `${nameOf(list)} ${is} an atomic list, so apply replaces all of it`;
  return patchType === 'merge-patch'
    ? `A merge patch cannot change part of a list, so it replaces all of ${nameOf(list)}`
    : `The operation replaces all of ${nameOf(list)}`;
}

export const listReplaced = cause({
  code: 'list-replaced',
  symptoms: ['lost'],
  explain(analysis, { field }) {
    const list = analysis.decisionOver(field, 'replace-list')?.field;
    const mayReturn =
      analysis.run.type?.origin === 'schemaless' ? ' What is a default of the CRD comes back.' : '';
    const snippet =
      list && jsonEqual(list.values.was, list.values.wants) ? forgetCommand(analysis) : undefined;
    const cure = snippet
      ? ' To leave the list to others, take it out of the last-applied annotation, and then out of your file.'
      : '';
    return (
      list && {
        snippet,
        message: `${why(analysis, list)}, with whatever else Live had in it.${mayReturn}${cure}`,
        about: writtenBy(analysis),
        candidates: restorations(analysis),
      }
    );
  },
});
