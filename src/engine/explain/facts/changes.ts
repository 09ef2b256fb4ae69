import { jsonEqual } from '../../value/json.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import type { Field } from '../field.ts';
import { isContainer } from './values.ts';

/** The outermost fields that one side adds or removes, the values that it changes and the lists that it reorders. */
export function changedFields<Side extends string>(
  field: Field<Side>,
  from: NoInfer<Side>,
  to: NoInfer<Side>,
  partsOf = (holder: Field<Side>) => holder.children,
): Field<Side>[] {
  const [old, now] = [field.values[from], field.values[to]];
  if (jsonEqual(old, now) || isBookkeeping(field)) return [];
  const holdsBookkeeping = field.selector === 'annotations' && field.parent?.selector === 'metadata';
  if (!(isContainer(old) && isContainer(now)) && !holdsBookkeeping) return [field];
  const inside = partsOf(field).flatMap((part) => changedFields(part, from, to, partsOf));
  return inside.length === 0 && Array.isArray(now) ? [field] : inside;
}
