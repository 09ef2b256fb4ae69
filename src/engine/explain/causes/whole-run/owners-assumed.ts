import { dependsOf } from '../../evidence/outcomes.ts';
import { READ_LITERALLY } from '../../fixes/literal-owners.ts';
import { cause } from '../cause.ts';

export const ownersAssumed = cause({
  code: 'owners-assumed',
  observe: (survey) =>
    survey.run.notes
      .filter(({ code, decisive }) => code === 'assumed-owners' && decisive && !dependsOf(survey))
      .map(({ message, command }) => ({
        kind: 'uncertain',
        severity: 'info',
        title: 'The owners are assumed',
        message,
        snippet: command,
        candidates: () => [READ_LITERALLY],
      })),
});
