import { changedLists, outOfOrder, precedes, storedItems } from '../../evidence/order.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { cause } from '../cause.ts';

function firstOutOfTurn(survey: Survey, items: CaseField[]): [CaseField, CaseField] | undefined {
  for (const [index, next] of items.slice(1).entries()) {
    const item = items[index] ?? next;
    const isOrdered = survey.isPatchAlone
      ? survey.patchType !== 'strategic-merge-patch' || item.values.order !== undefined
      : precedes(item, next, 'wants');
    const jumpsTheQueue = item.values.before === undefined && next.values.before !== undefined;
    const isUnasked =
      isOrdered === false && !survey.isPatchAlone
        ? !precedes(item, next, 'before') || precedes(item, next, 'was')
        : precedes(next, item, 'before') || jumpsTheQueue;
    if (!isOrdered && isUnasked) return [item, next];
  }
  return undefined;
}

export const initContainerOrder = cause({
  code: 'init-container-order',
  observe: (survey) =>
    changedLists(survey, 'initContainers').flatMap((list) => {
      const pair = firstOutOfTurn(survey, storedItems(list));
      return pair
        ? [outOfOrder(survey, list, pair, 'Init containers run one after the other, in this order.')]
        : [];
    }),
});
