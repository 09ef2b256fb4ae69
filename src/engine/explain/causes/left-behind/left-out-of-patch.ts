import { hasKeys, isObject, type Json } from '../../../value/json.ts';
import { removalsFor } from '../../fixes/removals.ts';
import type { CaseField } from '../../analysis.ts';
import { howToRemove } from '../../fitting.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const isEmpty = (value: Json | undefined) =>
  Array.isArray(value) ? value.length === 0 : isObject(value) && !hasKeys(value);

const remarkOnEmpty = ({ parent }: CaseField) =>
  parent && isEmpty(parent.values.patch) ? ` An empty ${nameOf(parent)} merges nothing.` : '';

export const leftOutOfPatch = cause({
  code: 'left-out-of-patch',
  symptoms: ['left-behind', 'only-in-live'],
  explain: (analysis, { field, is }) =>
    analysis.isOwnPatch && field.values.patch === undefined && !analysis.sweepOver(field)
      ? {
          message: howToRemove(analysis, field) + remarkOnEmpty(field),
          candidates: (fields) => [
            ...removalsFor(analysis, is)(fields),
            is === 'left-behind' && { label: 'Use the generated patch', change: { patch: undefined } },
          ],
        }
      : undefined,
});
