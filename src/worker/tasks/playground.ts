import type { ObjectRole, KindName, Note } from '../../engine/internal.ts';
import { analyseCase, problemAt, type CaseScreen, type Problems } from '../../report/case.ts';
import { nameOf } from '../../report/source.ts';
import type { ShownRun } from '../../report/types.ts';
import { desk } from '../desk.ts';

export interface PlaygroundAnswer {
  problems: Problems;
  documents: Record<ObjectRole, { labels: string[]; picked: number }>;
  run?: ShownRun;
  /** Why there is no run although every pane can be read. */
  obstacle?: { message: string; needsKind: boolean };
  notes: Note[];
  type?: KindName & { custom: boolean };
}

export function compute(screen: CaseScreen): PlaygroundAnswer {
  const { panes, problems, outcome, ran } = analyseCase(desk, screen);
  const listed = (role: ObjectRole) => ({
    labels: panes[role].documents.map(({ value }) => nameOf(value) ?? 'no kind'),
    picked: panes[role].picked,
  });
  const type = ran?.run.type;
  const answer: PlaygroundAnswer = {
    problems,
    documents: { original: listed('original'), modified: listed('modified'), live: listed('live') },
    run: ran?.shown,
    notes: ran?.run.notes ?? [],
    type: type && { apiVersion: type.apiVersion, kind: type.kind, custom: type.origin !== 'built-in' },
  };
  if (outcome?.status === 'incomplete')
    answer.obstacle = { message: outcome.message, needsKind: outcome.needs === 'kind' };
  if (outcome?.status === 'failed') {
    const { role, error } = outcome;
    if (role === undefined || role === 'result')
      answer.obstacle = { message: error.message, needsKind: false };
    else answer.problems = { ...problems, [role]: problemAt(error, panes[role].source) };
  }
  return answer;
}
