import type { CaseRun } from '../../case/types.ts';
import { surveyOf, type Survey } from '../survey.ts';
import type { FindingKind } from '../types.ts';
import { findDiscrepancies } from './discrepancies.ts';
import { driftIssues } from './drift.ts';
import type { Issue } from './issue.ts';
import { leftBehindIssues } from './left-behind.ts';
import { lostIssues } from './lost.ts';
import { neverSettlesIssues } from './never-settles.ts';
import { notAppliedIssues } from './not-applied.ts';
import { raceIssues } from './race.ts';
import { refusedIssues } from './refused.ts';
import { reorderedIssues } from './reordered.ts';
import { restartIssues } from './restarts.ts';
import { uncertainIssues } from './uncertain.ts';

const SEVERITIES = ['error', 'warning', 'info'];
const KINDS: FindingKind[] = [
  'refused',
  'lost',
  'left-behind',
  'not-applied',
  'reordered',
  'never-settles',
  'unsafe-in-a-race',
  'drift',
  'restarts-pods',
  'uncertain',
];

export const FINDING_CODES: readonly FindingKind[] = KINDS;

/** The findings that mean that the result is not what was meant. */
export const isMiss = ({ kind, severity }: Pick<Issue, 'kind' | 'severity'>): boolean =>
  severity !== 'info' && KINDS.indexOf(kind) <= KINDS.indexOf('reordered');

function acceptedIssues(survey: Survey): Issue[] {
  if (survey.run.verdict && survey.run.after === null) return [];
  const found = findDiscrepancies(survey);
  const damaged = new Set([...found.lost, ...found.returned].flatMap(({ lineage }) => lineage));
  return [
    ...lostIssues(survey, found),
    ...leftBehindIssues(survey, found),
    ...notAppliedIssues(survey, found),
    ...reorderedIssues(survey),
    ...neverSettlesIssues(survey),
    ...raceIssues(survey, (list) => damaged.has(list)),
    ...restartIssues(survey),
  ];
}

/** Everything worth saying about a run, most serious first. */
export function diagnose(run: CaseRun): Issue[] {
  const survey = surveyOf(run);
  const issues = [
    ...(survey.isRefused ? refusedIssues(survey) : acceptedIssues(survey)),
    ...driftIssues(survey),
    ...uncertainIssues(survey),
  ];
  const rank = ({ severity, kind }: Issue) =>
    SEVERITIES.indexOf(severity) * KINDS.length + KINDS.indexOf(kind);
  return issues.sort((a, b) => rank(a) - rank(b));
}
