import { hasKeys, isObject, type Json } from '../../../value/json.ts';
import { removalsFor } from '../../fixes/removals.ts';
import type { CaseField, Survey } from '../../survey.ts';
import { nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const isEmpty = (value: Json | undefined) =>
  Array.isArray(value) ? value.length === 0 : isObject(value) && !hasKeys(value);

function howToRemove({ patchType }: Survey, { isItem, parent, values }: CaseField): string {
  if (patchType === 'json-patch') return 'No operation removes it.';
  const empty = parent && isEmpty(parent.values.patch) ? ` An empty ${nameOf(parent)} merges nothing.` : '';
  if (!isItem)
    return `A key that is left out of the patch stays as it is. Only \`null\` removes one.${empty}`;
  const directive = typeof values.before === 'object' ? '$patch: delete' : '$deleteFromPrimitiveList';
  return `An item that is left out of the patch stays in the list. It takes \`${directive}\` to remove one.${empty}`;
}

export const leftOutOfPatch = cause({
  code: 'left-out-of-patch',
  symptoms: ['left-behind', 'only-in-live'],
  explain: (survey, { field, is }) =>
    survey.isOwnPatch && field.values.patch === undefined && !survey.sweepOver(field)
      ? {
          message: howToRemove(survey, field),
          candidates: (fields) => [
            ...removalsFor(survey, is)(fields),
            is === 'left-behind'
              ? { label: 'Use the generated patch', change: { patch: undefined } }
              : undefined,
          ],
        }
      : undefined,
});
