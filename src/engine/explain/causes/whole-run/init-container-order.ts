import { changedLists, outOfOrder, precedes, storedItems } from '../../facts/order.ts';
import type { CaseField, Analysis } from '../../analysis.ts';
import { cause } from '../cause.ts';

function firstOutOfTurn(analysis: Analysis, items: CaseField[]): [CaseField, CaseField] | undefined {
  for (const [index, next] of items.slice(1).entries()) {
    const item = items[index] ?? next;
    const isOrdered = analysis.isPatchAlone
      ? analysis.patchType !== 'strategic-merge-patch' || item.values.order !== undefined
      : precedes(item, next, 'wants');
    const jumpsTheQueue = item.values.before === undefined && next.values.before !== undefined;
    const isUnasked =
      isOrdered === false && !analysis.isPatchAlone
        ? !precedes(item, next, 'before') || precedes(item, next, 'was')
        : precedes(next, item, 'before') || jumpsTheQueue;
    if (!isOrdered && isUnasked) return [item, next];
  }
  return undefined;
}

export const initContainerOrder = cause({
  code: 'init-container-order',
  observe: (analysis) =>
    changedLists(analysis, 'initContainers').flatMap((list) => {
      const pair = firstOutOfTurn(analysis, storedItems(list));
      return pair
        ? [outOfOrder(analysis, list, pair, 'Init containers run one after the other, in this order.')]
        : [];
    }),
});
