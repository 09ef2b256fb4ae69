import { keepOrRemake } from '../../deletion.ts';
import { guiltyChanges, isOnlyOnUpdate } from '../../facts/blame.ts';
import { originsOf, serverSays } from '../../facts/origin.ts';
import { dropFromWritten, writeAsLive } from '../../fixes/edits.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { namesOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const immutableField = cause({
  code: 'immutable-field',
  symptoms: ['fault'],
  explain(analysis, { fault }) {
    if (fault.rule !== undefined || !isOnlyOnUpdate(analysis, fault)) return undefined;
    const fields = guiltyChanges(analysis, fault, nearestField(analysis, fault.path));
    if (fields.length === 0) return undefined;
    const yielding = { leaves: 'as-live', accepts: 'left-behind', goal: 'keep' } as const;
    return {
      fields,
      title: (all) => `${namesOf(all)} cannot be changed like this once the object exists`,
      message: `The server would take this in a new object, but not as a change. ${keepOrRemake(analysis.run.type)}`,
      about: (all) => originsOf(analysis, all),
      evidence: serverSays(fault),
      candidates: (all) => [
        all.every((field) => analysis.written(field) === null) &&
          dropFromWritten(analysis, 'Leave out the `null`', all, yielding),
        writeAsLive(analysis, 'Keep Live’s value', all, {
          ...yielding,
          cost: `${namesOf(all)} ${all.length > 1 ? 'stay as they are' : 'stays as it is'}.`,
        }),
      ],
    };
  },
});
