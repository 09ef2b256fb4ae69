import type { Address } from '../../value/address.ts';
import { isObject, jsonEqual, type Json } from '../../value/json.ts';
import type { CaseField, Side } from '../survey.ts';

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
      .filter(({ values }) => values.result === undefined)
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

/** The field at an address, in its item's new name if the item is renamed on the way to it. */
export function findThroughRenames(root: CaseField, address: Address): CaseField | undefined {
  return address.reduce<CaseField | undefined>((holder, selector) => {
    const child = holder?.child(selector, 'before');
    const isLeaving = holder && child?.isItem && child.values.result === undefined;
    return (
      (isLeaving &&
        withRenamesJoined(holder, 'was', 'wants').find((item) => item.selector === child.selector)) ||
      child
    );
  }, root);
}
