import type { Note } from '../../case/types.ts';
import type { Survey } from '../survey.ts';
import { nameOf } from '../wording.ts';
import type { Issue } from './issue.ts';

const TITLES: Partial<Record<Note['code'], string>> = {
  'assumed-owners': 'The owners are assumed',
  'no-crd': 'The schema is unknown',
  'not-modelled': 'Part of the server’s work is not modelled',
  'different-objects': 'These are different objects',
};

export function uncertainIssues(survey: Survey): Issue[] {
  const assumed = survey.run.notes
    .filter(({ decisive }) => decisive)
    .map(({ code, message, command }): Issue => ({
      kind: 'uncertain',
      severity: code === 'different-objects' ? 'warning' : 'info',
      fields: [],
      title: TITLES[code] ?? 'Something is assumed',
      message,
      snippet: command,
      candidates:
        code === 'assumed-owners'
          ? () => [{ label: 'Read Live literally, with no owners', change: { literalOwners: true } }]
          : undefined,
    }));
  const field = [...survey.decided.keys()].find((decided) => survey.decisionAt(decided, 'undetermined'));
  if (!field) return assumed;
  const message =
    'Real servers give different results for this request, depending on the order in which they happen to visit its parts. One of them is shown.';
  return [
    ...assumed,
    {
      kind: 'uncertain',
      severity: 'warning',
      fields: [field],
      title: `Kubernetes has no single answer for ${nameOf(field)}`,
      message,
    },
  ];
}
