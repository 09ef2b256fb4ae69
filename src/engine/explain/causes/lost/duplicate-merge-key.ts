import { itemsSharingKeys } from '../../evidence/duplicates.ts';
import { perSurvey, type CaseField, type Survey } from '../../survey.ts';
import { code, nameOf, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const sharersByList = perSurvey(() => new Map<CaseField, Set<CaseField>>());

function sharesMergeKey(survey: Survey, item: CaseField): boolean {
  const [list, key] = [item.parent, item.parent?.schema?.patchMergeKey];
  if (!list || !key || !item.isItem) return false;
  const sharers =
    sharersByList(survey).get(list) ??
    new Set(itemsSharingKeys(list, [key], ['wants', 'was', 'before']).flat());
  sharersByList(survey).set(list, sharers);
  return sharers.has(item) || survey.decisionAt(item, 'duplicate-merge-key') !== undefined;
}

const messageFor = (list: CaseField) =>
  `Duplicate merge key: a strategic patch tells the items of ${nameOf(list)} apart by ${code(list.schema?.patchMergeKey)} alone, and two of them have the same. What is meant for one reaches the other too.`;

export const duplicateMergeKey = cause({
  code: 'duplicate-merge-key',
  symptoms: ['not-applied', 'lost', 'left-behind', 'resent'],
  explain(survey, { field, is }) {
    if (survey.patchType !== 'strategic-merge-patch') return undefined;
    const list = field.lineage.find((item) => sharesMergeKey(survey, item))?.parent;
    return (
      list && {
        message: messageFor(list),
        ...(is !== 'resent' && { kind: 'not-applied', severity: 'error' }),
      }
    );
  },
  // With no Modified to compare with, only the merge itself knows that it hit two items.
  observe(survey, symptoms) {
    const items = survey.isPatchAlone && !survey.isRefused ? [...survey.decided.keys()] : [];
    const fields = items.filter((item) => survey.decisionAt(item, 'duplicate-merge-key'));
    const list = fields[0]?.parent;
    if (!list || symptoms.some(({ field }) => field?.lineage.includes(list))) return [];
    const title = `The patch cannot tell ${namesOf(fields)} from another item`;
    return [{ kind: 'not-applied', severity: 'error', fields, title, message: messageFor(list) }];
  },
});
