import { appendAt } from '../value/collections.ts';

/** The items that have the same key, in the order in which the keys first come. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) appendAt(groups, keyOf(item), item);
  return [...groups.values()] as [Item, ...Item[]][];
}
