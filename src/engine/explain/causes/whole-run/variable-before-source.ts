import { jsonEqual } from '../../../value/json.ts';
import { stringAt } from '../../../value/path.ts';
import { changedLists, itemName, outOfOrder, precedes, storedItems } from '../../facts/order.ts';
import type { CaseField } from '../../analysis.ts';
import { code } from '../../wording.ts';
import { cause } from '../cause.ts';

/** `$$(NAME)` is an escaped reference. */
const REFERENCE = /\$\$|\$\(([^()]{1,253})\)/g;

function firstTooEarly(items: CaseField[]): [CaseField, CaseField] | undefined {
  const firsts = new Map(items.toReversed().map((item) => [itemName(item), item]));
  for (const item of items) {
    for (const [, name] of (stringAt(item.values.result, ['value']) ?? '').matchAll(REFERENCE)) {
      const source = name === undefined ? undefined : firsts.get(name);
      const wasSoAlready =
        source && precedes(item, source, 'before') && jsonEqual(item.values.before, item.values.result);
      if (source && precedes(item, source, 'result') && !wasSoAlready) return [item, source];
    }
  }
  return undefined;
}

export const variableBeforeSource = cause({
  code: 'variable-before-source',
  observe: (analysis) =>
    changedLists(analysis, 'env').flatMap((list) => {
      const pair = firstTooEarly(storedItems(list));
      if (!pair) return [];
      const effect = `A variable can refer only to those before it, so ${code(`$(${itemName(pair[1])})`)} stays as literal text.`;
      return [outOfOrder(analysis, list, pair, effect)];
    }),
});
