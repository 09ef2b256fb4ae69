import { dependsOf } from '../../evidence/outcomes.ts';
import { READ_LITERALLY } from '../../fixes/literal-owners.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { cause } from '../cause.ts';

export const ownersUnknown = cause({
  code: 'owners-unknown',
  observe(survey) {
    const depends = dependsOf(survey);
    if (!depends) return [];
    const fields = [...new Set(depends.fields.map((address) => nearestField(survey, address)))];
    return [
      {
        kind: 'uncertain',
        severity: 'warning',
        fields,
        title: 'Live has no `managedFields`',
        message:
          'The outcome turns on them. Result shows the first of these, and the command below prints Live with its owners.',
        outcomes: depends.outcomes,
        snippet: depends.command,
        candidates: () => [READ_LITERALLY],
      },
    ];
  },
});
