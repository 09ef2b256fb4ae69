import { jsonEqual } from '../../../value/json.ts';
import { isAllocated } from '../../evidence/filled-in.ts';
import { isBlank } from '../../evidence/values.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

export const keptByServer = cause({
  code: 'kept-by-server',
  symptoms: ['left-behind', 'not-applied', 'only-in-live'],
  explain(survey, { field, is }) {
    const { wants, before, result } = field.values;
    if (!isAllocated(survey, field) || !isBlank(wants) || !jsonEqual(before, result)) return undefined;
    const kind = survey.run.type?.kind;
    return {
      title: is === 'only-in-live' ? undefined : `${nameOf(field)} stays ${code(before)}`,
      message: `Where a request empties this field or leaves it out, the server keeps the old value. Only a new ${kind} can have another: delete this one and make it again.`,
    };
  },
});
