import type { Address, Selector } from '../../value/path.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import { perAnalysis, type CaseField, type Side } from '../analysis.ts';

/** Most of the fields are the same, and there is more to them than the name. */
function areAlike(old: Json | undefined, now: Json | undefined): boolean {
  if (!isObject(old) || !isObject(now)) return false;
  const names = new Set([...Object.keys(old), ...Object.keys(now)]);
  const same = [...names].filter((name) => jsonEqual(old[name], now[name]));
  return same.length > 0 && same.length * 2 >= names.size - 1;
}

/** A list's items, in which one that leaves and the like one that takes its place count as one, renamed. */
export function withRenamesJoined(list: CaseField, from: Side, to: Side): CaseField[] {
  if (!Array.isArray(list.values[from]) || !Array.isArray(list.values[to])) return list.children;
  const leaving = new Map(
    list.children
      .filter(({ values }) => values[from] !== undefined && values[to] === undefined)
      // What Live lacks is not there to be renamed.
      .filter(({ values }) => values.before !== undefined && values.result === undefined)
      .map((item) => [item.indexIn(from), item]),
  );
  const successors = new Map<CaseField, CaseField>();
  for (const item of list.children) {
    const isNew = item.values[from] === undefined && item.values.before === undefined;
    const former = isNew ? leaving.get(item.indexIn(to)) : undefined;
    if (former && areAlike(former.values[from], item.values[to])) successors.set(former, item);
  }
  const joined = new Set(successors.values());
  return list.children
    .filter((item) => !joined.has(item))
    .map((item) => {
      const successor = successors.get(item);
      return successor ? item.renamedTo(successor) : item;
    });
}

/** Looks up the field at an address, under its item's new name if that is renamed on the way to it. */
export const findThroughRenames = perAnalysis(({ root }) => {
  const renamed = new Map<CaseField, Map<Selector, CaseField>>();
  function step(holder: CaseField | undefined, selector: Selector): CaseField | undefined {
    const child = holder?.child(selector, 'before');
    if (!holder || !child?.isItem || child.values.result !== undefined) return child;
    const items =
      renamed.get(holder) ??
      new Map(withRenamesJoined(holder, 'was', 'wants').map((item) => [item.selector, item]));
    renamed.set(holder, items);
    return items.get(child.selector) ?? child;
  }
  return (address: Address) => address.reduce(step, root);
});
