import { OTHER_WRITER } from '../../case/assumed-owners.ts';
import type { CaseField, Survey } from '../survey.ts';
import { code, listOf, nameOf, namesOf } from '../wording.ts';
import { SWEEPING, type Discrepancies } from './discrepancies.ts';
import { patchTowards, setInWritten, withFieldsRestored } from './edits.ts';
import { groupByReason, type Issue, type Reason } from './issue.ts';
import { otherOwners } from './owners.ts';

function whyReplacedWhole({ patchType }: Survey, list: CaseField): string {
  if (patchType === 'strategic-merge-patch')
    return `${nameOf(list)} has no merge key, so even a strategic patch replaces the whole list`;
  if (patchType === 'apply') return `${nameOf(list)} is an atomic list, so apply replaces all of it`;
  return patchType === 'merge-patch'
    ? `A merge patch cannot change part of a list, so it replaces all of ${nameOf(list)}`
    : `The operation replaces all of ${nameOf(list)}`;
}

function mechanism(survey: Survey, field: CaseField): string {
  if (survey.run.request?.method === 'PUT')
    return 'An update replaces the whole object, so it undoes whatever it does not repeat.';
  const sweep = survey.decisionOver(field, ...SWEEPING);
  const isByIndex = sweep?.field.isItem && survey.patchType === 'json-patch';
  if (sweep && isByIndex)
    return `The operation names an item of ${nameOf(sweep.field.parent ?? sweep.field)} by its position, and in Live another item stands there.`;
  const rule = sweep?.decision.rule;
  if (sweep && rule === 'replace-list')
    return `${whyReplacedWhole(survey, sweep.field)}, with whatever others had written in it.`;
  if (rule === 'prune') return 'Your field manager owned this and no longer names it, so apply prunes it.';
  if (sweep && sweep.field !== field) {
    const verb = rule === 'remove' || rule === 'patch-delete' ? 'removes' : 'replaces';
    return `The request ${verb} ${nameOf(sweep.field)} whole, with everything that was in it.`;
  }
  return survey.isDeclarative
    ? 'Your file still names this field, so every apply sets it back, although you did not change it. Leave it out of the file to let the other writer keep it.'
    : 'The request writes this field, although you did not change it.';
}

function reasonFor(survey: Survey, field: CaseField): Reason {
  const owners = otherOwners(survey, field, 'before').filter((name) => name !== OTHER_WRITER);
  return {
    severity: 'error',
    message:
      mechanism(survey, field) + (owners.length > 0 ? ` It was written by ${listOf(owners, code)}.` : ''),
    candidates: (fields) => [
      survey.isDeclarative &&
      fields.every(({ values }) => values.wants !== undefined && values.before !== undefined)
        ? setInWritten(survey, "Use Live's value", fields, ({ values }) => values.before)
        : survey.isPatchAlone
          ? patchTowards(survey, 'Keep it in the patch', withFieldsRestored(survey, fields))
          : undefined,
    ],
  };
}

function lostTitle(fields: CaseField[]): string {
  const [first] = fields;
  if (first && fields.length === 1 && first.values.result !== undefined)
    return `${nameOf(first)} goes from ${code(first.values.before)} back to ${code(first.values.result)}`;
  const fate = fields.every(({ values }) => values.result === undefined) ? 'gone' : 'gone or overwritten';
  return `${namesOf(fields)} ${fields.length > 1 ? 'are' : 'is'} ${fate}`;
}

export function lostIssues(survey: Survey, { lost, returned }: Discrepancies): Issue[] {
  const reason = (field: CaseField) => reasonFor(survey, field);
  return [
    ...groupByReason('lost', lost, reason, lostTitle),
    ...groupByReason(
      'lost',
      returned,
      reason,
      (fields) =>
        `${namesOf(fields)}, which another writer removed, ${fields.length > 1 ? 'are' : 'is'} back`,
    ),
  ];
}
