import type { ObjectRole, KindName, Note } from '../../engine/internal.ts';
import { analyseCase, problemAt, type CaseScreen, type Problems } from '../../report/case.ts';
import { nameOf } from '../../report/source.ts';
import type { ShownRelease, ShownRun } from '../../report/types.ts';
import { desk } from '../desk.ts';

export interface PlaygroundAnswer {
  problems: Problems;
  documents: Record<ObjectRole, { labels: string[]; picked: number }>;
  /** Present where the panes hold several objects that were paired. */
  release?: ShownRelease;
  run?: ShownRun;
  /** Why there is no run although every pane can be read. */
  obstacle?: { message: string; needsKind: boolean };
  /** Live is one object, and there is nothing to send to it yet. */
  isLiveAlone?: boolean;
  notes: Note[];
  type?: KindName & { custom: boolean };
}

export function compute(screen: CaseScreen): PlaygroundAnswer {
  const { panes, problems, outcome, ran, release } = analyseCase(desk, screen);
  const listed = (role: ObjectRole) => ({
    labels: (release ? [] : panes[role].documents).map(({ value }) => nameOf(value) ?? 'no kind'),
    picked: panes[role].picked,
  });
  const type = ran?.run.type;
  const answer: PlaygroundAnswer = {
    problems,
    documents: { original: listed('original'), modified: listed('modified'), live: listed('live') },
    release: release && release.plan.objects.length > 1 ? release.shown : undefined,
    run: ran?.shown,
    isLiveAlone:
      outcome?.status === 'incomplete' &&
      !panes.original.source &&
      nameOf(panes.live.source?.value) !== undefined,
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
