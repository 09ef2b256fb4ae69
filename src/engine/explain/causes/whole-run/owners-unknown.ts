import { dependsOf } from '../../evidence/outcomes.ts';
import { READ_LITERALLY } from '../../fixes/literal-owners.ts';
import { nearestField } from '../../symptoms/refusals.ts';
import { namesOf } from '../../wording.ts';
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
        title: `It depends on who owns ${namesOf(fields) || 'what'}`,
        message:
          'Live has no `managedFields`, and the outcome turns on them. The first is the one shown. This command prints Live with them:',
        outcomes: depends.outcomes,
        snippet: depends.command,
        candidates: () => [READ_LITERALLY],
      },
    ];
  },
});
