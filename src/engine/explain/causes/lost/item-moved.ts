import { readAgain } from '../../fixes/edits.ts';
import { perAnalysis, type CaseField } from '../../analysis.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

/** Each list that the patch reaches into by position, with an item that is not where the patch's author saw it. */
const shiftedLists = perAnalysis((analysis) => {
  const reached = [...analysis.decided.keys()].filter((field) => analysis.decisionAt(field, 'by-index'));
  const lists = new Set(
    reached.flatMap(({ lineage }) =>
      lineage.flatMap(({ isItem, parent }) => (isItem && parent ? [parent] : [])),
    ),
  );
  const hasMoved = (item: CaseField) =>
    item.indexIn('was') !== undefined && item.indexIn('was') !== item.indexIn('before');
  return new Map([...lists].map((list) => [list, list.children.find(hasMoved)]));
});

export const itemMoved = cause({
  code: 'item-moved',
  symptoms: ['lost', 'left-behind', 'not-applied'],
  explain(analysis, { field }) {
    if (analysis.patchType !== 'json-patch') return undefined;
    const moved = field.lineage.map((holder) => shiftedLists(analysis).get(holder)).findLast(Boolean);
    if (!moved?.parent) return undefined;
    const now = moved.indexIn('before');
    return {
      message: `The patch names items of ${nameOf(moved.parent)} by their position in Original. There ${nameOf(moved)} is at ${moved.indexIn('was')}, and in Live it is ${now === undefined ? 'gone' : `at ${now}`}, so an operation hits another item.`,
      candidates: () => [readAgain(analysis)],
    };
  },
});
