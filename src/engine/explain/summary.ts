import { jsonEqual } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import { isBookkeeping } from './bookkeeping.ts';
import type { CaseField, Survey } from './survey.ts';
import { capitalized, code, listOf, nameOf, namesOf } from './wording.ts';

/** The outermost fields that are added or removed, and the values that change. */
export function changedFields(field: CaseField): CaseField[] {
  const { before, result } = field.values;
  if (jsonEqual(before, result) || isBookkeeping(field)) return [];
  const isBoth = typeof before === 'object' && typeof result === 'object' && before && result;
  const holdsBookkeeping = field.selector === 'annotations' && field.parent?.selector === 'metadata';
  if (!isBoth && !holdsBookkeeping) return [field];
  const inside = field.children.flatMap(changedFields);
  return inside.length === 0 && Array.isArray(result) ? [field] : inside;
}

/** What the request did, in a sentence. */
export function summarize(survey: Survey): string {
  const {
    root,
    run: { before, after, verdict, request },
    isRefused,
  } = survey;
  if (isRefused) return 'Nothing is stored.';
  if (verdict && after === null)
    return request?.method === 'DELETE'
      ? 'The object is deleted.'
      : 'That was its last finalizer, so the object is now deleted. This is success.';
  if (verdict && before === null) return 'Creates the object.';
  if (request?.method === 'DELETE' && stringAt(after, ['metadata', 'deletionTimestamp']))
    return 'The object is marked for deletion, and stays until its finalizers are gone.';
  const fields = changedFields(root).filter((field) => !survey.decisionAt(field, 'allocate'));
  if (fields.length === 0)
    return jsonEqual(before, after)
      ? 'Nothing changes.'
      : 'No value changes, only the records of who wrote what.';
  const added = fields.filter(({ values }) => values.before === undefined);
  const removed = fields.filter(({ values }) => values.result === undefined);
  const changed = fields.filter(({ values }) => values.before !== undefined && values.result !== undefined);
  const describe = (field: CaseField) =>
    Array.isArray(field.values.result)
      ? `the order of ${nameOf(field)}`
      : `${nameOf(field)} to ${code(field.values.result)}`;
  const parts = [
    changed.length > 0 && `changes ${listOf(changed, describe)}`,
    added.length > 0 && `adds ${namesOf(added)}`,
    removed.length > 0 && `removes ${namesOf(removed)}`,
  ];
  return `${capitalized(parts.filter(Boolean).join('; '))}.`;
}
