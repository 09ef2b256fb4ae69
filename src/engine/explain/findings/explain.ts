import { Memo } from '../../case/memo.ts';
import { STRATEGY_NAMES } from '../../senders/about.ts';
import { runCase } from '../../case/run.ts';
import type { Case, CaseRun, Strategy } from '../../case/types.ts';
import { formatAddress } from '../../value/address.ts';
import { jsonEqual } from '../../value/json.ts';
import { summarize } from '../summary.ts';
import { surveyOf, type Survey } from '../survey.ts';
import type { Explanation, Finding, Fix } from '../types.ts';
import { diagnose, isMiss } from './diagnose.ts';
import type { Candidate, Issue } from './issue.ts';

const MOST_FINDINGS = 50;
const MOST_PLACED = 50;
/** Each fix costs a whole run. */
const MOST_WITH_FIXES = 6;
const MOST_FIXES = 3;

/** What might help with any finding: another strategy, or the lock. */
function generalCandidates({ run: { input, original, modified }, isOwnPatch }: Survey): Candidate[] {
  // With no change to send, a two-way strategy would only cure by doing nothing.
  const hasChange = original !== undefined && !jsonEqual(original, modified);
  const fitting: Strategy[] = isOwnPatch
    ? ['strategic-merge-patch', 'merge-patch']
    : modified === undefined
      ? []
      : hasChange
        ? ['strategic-merge-patch', 'apply', 'merge-patch']
        : ['apply'];
  const strategies: Candidate[] = fitting
    .filter((strategy) => strategy !== input.strategy)
    .map((strategy) => ({ label: `Use ${STRATEGY_NAMES[strategy].toLowerCase()}`, change: { strategy } }));
  const canLock =
    !input.lock &&
    !input.asStored &&
    !isOwnPatch &&
    input.strategy !== 'apply' &&
    input.strategy !== 'kubectl-apply';
  return canLock
    ? strategies.toSpliced(1, 0, { label: 'Add the optimistic lock', change: { lock: true } })
    : strategies;
}

const signatures = ({ kind, severity, fields }: Issue) =>
  (fields.length > 0 ? fields.slice(0, MOST_PLACED).map(({ address }) => formatAddress(address)) : ['']).map(
    (place) => `${kind} ${severity} ${place}`,
  );

/** Tries changes to a case, each only once. */
function trialsOf(run: CaseRun, issues: Issue[], memo: Memo) {
  const known = new Set(issues.flatMap(signatures));
  const tried = new Map<Partial<Case>, Issue[] | undefined>();
  const issuesAfter = ({ change }: Fix) => {
    if (!tried.has(change)) {
      const outcome = runCase({ ...run.input, ...change }, memo);
      tried.set(change, outcome.status === 'ran' ? diagnose(outcome) : undefined);
    }
    return tried.get(change);
  };
  return {
    cures(issue: Issue, candidate: Candidate): boolean {
      const cured = new Set(signatures(issue));
      const isWorse = (other: Issue) =>
        isMiss(other) &&
        other.kind !== candidate.accepts &&
        signatures(other).some((signature) => !known.has(signature));
      const isRefusedAnew = (other: Issue) => other.kind === 'refused' && !candidate.change.lock;
      return (
        issuesAfter(candidate)?.every(
          (other) =>
            !isWorse(other) &&
            !isRefusedAnew(other) &&
            !signatures(other).some((signature) => cured.has(signature)),
        ) ?? false
      );
    },
    harms: (demonstration: Fix) => issuesAfter(demonstration)?.some(isMiss) ?? false,
  };
}

export function toFinding(
  survey: Survey,
  { fields, operation, candidates: _, demonstration: __, ...issue }: Issue,
): Finding {
  const places = fields.slice(0, MOST_PLACED).flatMap((field) => survey.placesOf(field));
  return {
    ...issue,
    code: issue.kind,
    address: fields[0]?.address,
    places: operation === undefined ? places : [{ role: 'patch', path: [operation] }],
    fixes: [],
  };
}

/** A run's findings, the worst first, with no fix tried. */
export const listFindings = (run: CaseRun): Finding[] =>
  diagnose(run).map((issue) => toFinding(surveyOf(run), issue));

/** What a run did, what went wrong and why, and the fixes that were seen to work. */
export function explainCase(run: CaseRun, memo = new Memo()): Explanation {
  const survey = surveyOf(run);
  const issues = diagnose(run);
  const trials = trialsOf(run, issues, memo);
  const general = generalCandidates(survey);
  const isPatch = run.request?.method !== 'PUT' && run.request?.method !== 'DELETE';
  const findings = issues.slice(0, MOST_FINDINGS).map((issue, index) => {
    const finding = toFinding(survey, issue);
    if (index >= MOST_WITH_FIXES || !isPatch) return finding;
    const isGeneral = issue.severity !== 'info' && issue.kind !== 'uncertain';
    for (const candidate of [...(issue.candidates?.() ?? []), ...(isGeneral ? general : [])]) {
      if (candidate && finding.fixes.length < MOST_FIXES && trials.cures(issue, candidate))
        finding.fixes.push({ label: candidate.label, change: candidate.change });
    }
    if (issue.demonstration && trials.harms(issue.demonstration)) finding.demonstration = issue.demonstration;
    return finding;
  });
  return { summary: summarize(survey), findings };
}
