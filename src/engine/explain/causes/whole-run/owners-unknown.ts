import { dependsOf } from '../../facts/outcomes.ts';
import { READ_LITERALLY } from '../../fixes/literal-owners.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { cause } from '../cause.ts';

export const ownersUnknown = cause({
  code: 'owners-unknown',
  observe(analysis) {
    const depends = dependsOf(analysis);
    if (!depends) return undefined;
    const fields = [...new Set(depends.fields.map((address) => nearestField(analysis, address)))];
    return {
      kind: 'uncertain',
      severity: 'warning',
      fields,
      title: 'Live has no `managedFields`',
      message:
        'The outcome turns on them. Result shows the first of these, and the command below prints Live with its owners.',
      outcomes: depends.outcomes,
      snippet: depends.command,
      candidates: () => [READ_LITERALLY],
    };
  },
});
