import { itemsSharingKeys } from '../../facts/duplicates.ts';
import { perAnalysis, type CaseField, type Analysis } from '../../analysis.ts';
import { code, nameOf, namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const sharersByList = perAnalysis(() => new Map<CaseField, Set<CaseField>>());

function sharesMergeKey(analysis: Analysis, item: CaseField): boolean {
  const [list, key] = [item.parent, item.parent?.schema?.patchMergeKey];
  if (!list || !key || !item.isItem) return false;
  const sharers =
    sharersByList(analysis).get(list) ??
    new Set(itemsSharingKeys(list, [key], ['wants', 'was', 'before']).flat());
  sharersByList(analysis).set(list, sharers);
  return sharers.has(item) || analysis.decisionAt(item, 'duplicate-merge-key') !== undefined;
}

const messageFor = (list: CaseField) =>
  `Duplicate merge key: a strategic patch tells the items of ${nameOf(list)} apart by ${code(list.schema?.patchMergeKey)} alone, and two of them have the same. What is meant for one reaches the other too.`;

export const duplicateMergeKey = cause({
  code: 'duplicate-merge-key',
  symptoms: ['not-applied', 'lost', 'left-behind', 'resent'],
  explain(analysis, { field, is }) {
    if (analysis.patchType !== 'strategic-merge-patch') return undefined;
    const list = field.lineage.find((item) => sharesMergeKey(analysis, item))?.parent;
    return (
      list && {
        message: messageFor(list),
        ...(is !== 'resent' && { kind: 'not-applied', severity: 'error' }),
      }
    );
  },
  // With no Modified to compare with, only the merge itself knows that it hit two items.
  observe(analysis, symptoms) {
    const items = analysis.isPatchAlone && !analysis.isRefused ? [...analysis.decided.keys()] : [];
    const fields = items.filter((item) => analysis.decisionAt(item, 'duplicate-merge-key'));
    const list = fields[0]?.parent;
    if (!list || symptoms.some(({ field }) => field?.lineage.includes(list))) return undefined;
    const title = `The patch cannot tell ${namesOf(fields)} from another item`;
    return { kind: 'not-applied', severity: 'error', fields, title, message: messageFor(list) };
  },
});
