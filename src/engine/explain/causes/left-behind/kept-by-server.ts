import { jsonEqual } from '../../../value/json.ts';
import type { Analysis, CaseField } from '../../analysis.ts';
import { keepOrRemake } from '../../deletion.ts';
import { isAllocated, namesTo } from '../../facts/filled-in.ts';
import { isBlank, isContainer } from '../../facts/values.ts';
import { code, nameOf } from '../../wording.ts';
import { cause } from '../cause.ts';

function cureFor({ run }: Analysis, field: CaseField): string {
  const names = namesTo(field);
  if (names === 'spec clusterIP' || names === 'spec clusterIPs')
    return `Only a new Service can have another. ${keepOrRemake(run.type)}`;
  return names === 'spec finalizers'
    ? 'A namespace’s own finalizers change only through its `finalize` subresource.'
    : 'It changes only if you set it, where the server allows that.';
}

export const keptByServer = cause({
  code: 'kept-by-server',
  symptoms: ['left-behind', 'not-applied', 'only-in-live'],
  explain(analysis, { field, is }) {
    const { wants, before, result } = field.values;
    if (!isAllocated(analysis, field) || !isBlank(wants) || !jsonEqual(before, result)) return undefined;
    return {
      title:
        is === 'only-in-live' || isContainer(before) || field.isItem
          ? undefined
          : `${nameOf(field)} stays ${code(before)}`,
      message: `Where a request empties this field or leaves it out, the server keeps the old value. ${cureFor(analysis, field)}`,
    };
  },
});
