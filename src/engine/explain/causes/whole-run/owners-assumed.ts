import { dependsOf } from '../../facts/outcomes.ts';
import { READ_LITERALLY } from '../../fixes/literal-owners.ts';
import { cause } from '../cause.ts';

export const ownersAssumed = cause({
  code: 'owners-assumed',
  observe: (analysis) =>
    analysis.run.notes
      .filter(({ code, decisive }) => code === 'assumed-owners' && decisive && !dependsOf(analysis))
      .map(({ message, command }) => ({
        kind: 'uncertain',
        severity: 'info',
        title: 'The owners are assumed',
        message,
        snippet: command,
        candidates: () => [READ_LITERALLY],
      })),
});
