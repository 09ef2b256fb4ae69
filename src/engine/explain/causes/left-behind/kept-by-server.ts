import { jsonEqual } from '../../../value/json.ts';
import { isAllocated, namesTo } from '../../evidence/filled-in.ts';
import { isBlank, isContainer } from '../../evidence/values.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

const NEW_SERVICE = 'Only a new Service can have another: delete this one and make it again.';
const CURES: Record<string, string> = {
  'spec clusterIP': NEW_SERVICE,
  'spec clusterIPs': NEW_SERVICE,
  'spec finalizers': 'A namespace’s own finalizers change only through its `finalize` subresource.',
};

export const keptByServer = cause({
  code: 'kept-by-server',
  symptoms: ['left-behind', 'not-applied', 'only-in-live'],
  explain(survey, { field, is }) {
    const { wants, before, result } = field.values;
    if (!isAllocated(survey, field) || !isBlank(wants) || !jsonEqual(before, result)) return undefined;
    const cure = CURES[namesTo(field)] ?? 'It changes only if you set it, where the server allows that.';
    return {
      title:
        is === 'only-in-live' || isContainer(before) || field.isItem
          ? undefined
          : `${nameOf(field)} stays ${code(before)}`,
      message: `Where a request empties this field or leaves it out, the server keeps the old value. ${cure}`,
    };
  },
});
