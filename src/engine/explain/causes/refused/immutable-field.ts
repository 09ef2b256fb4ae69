import { guiltyChanges, isOnlyOnUpdate } from '../../evidence/blame.ts';
import { originsOf, serverSays } from '../../evidence/origin.ts';
import { amended } from '../../fixes/candidate.ts';
import { dropFromWritten, setInWritten } from '../../fixes/edits.ts';
import type { Survey } from '../../survey.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const HOLDS_DATA = new Set([
  'PersistentVolumeClaim',
  'PersistentVolume',
  'Namespace',
  'CustomResourceDefinition',
]);

function priceOfDeleting({ run: { type } }: Survey): string {
  if (type?.model.podTemplate)
    return ' With `--cascade=orphan`, deleting it leaves its pods running. A new selector that does not match them will not adopt them, and you must then delete them, and any ReplicaSet, yourself.';
  return type?.origin === 'built-in' && HOLDS_DATA.has(type.kind)
    ? ' Deleting it can destroy what it holds.'
    : '';
}

export const immutableField = cause({
  code: 'immutable-field',
  symptoms: ['fault'],
  explain(survey, { fault }) {
    if (fault.rule !== undefined || !isOnlyOnUpdate(survey, fault)) return undefined;
    const fields = guiltyChanges(survey, fault, nearestField(survey, fault.path));
    if (fields.length === 0) return undefined;
    const yielding = { leaves: 'as-live', accepts: 'left-behind', goal: 'keep' } as const;
    return {
      fields,
      title: (all) => `${namesOf(all)} cannot be changed like this once the object exists`,
      message: `The server would take this in a new object, but not as a change. Keep what Live has, or delete the object and make it again.${priceOfDeleting(survey)}`,
      about: (all) => originsOf(survey, all),
      evidence: serverSays(fault),
      candidates: (all) => [
        all.every((field) => survey.written(field) === null)
          ? amended(dropFromWritten(survey, 'Leave out the `null`', all), yielding)
          : undefined,
        amended(
          setInWritten(survey, 'Keep Live’s value', all, ({ values }) => values.before),
          {
            ...yielding,
            cost: `${namesOf(all)} ${all.length > 1 ? 'stay as they are' : 'stays as it is'}.`,
          },
        ),
      ],
    };
  },
});
