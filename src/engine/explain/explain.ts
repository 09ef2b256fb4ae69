import type { Memo } from '../case/memo.ts';
import type { CaseRun } from '../case/types.ts';
import { diagnose, isMiss, type Issue } from './diagnose.ts';
import { dependsOf } from './evidence/outcomes.ts';
import type { Explanation, Finding } from './finding.ts';
import { fixesFor } from './fixes/trial.ts';
import { describeEffect } from './summary.ts';
import { surveyOf, type Survey } from './survey.ts';
import { listOf, nameOf } from './wording.ts';

const MOST_FINDINGS = 50;
const MOST_PLACED = 50;
/** Each fix costs a run, or several. */
const MOST_WITH_FIXES = 8;

function toFinding(
  survey: Survey,
  { fields, operation, foremost: _f, candidates: _c, demonstration: _d, ...issue }: Issue,
): Finding {
  const places = fields.slice(0, MOST_PLACED).flatMap((field) => survey.placesOf(field));
  return {
    ...issue,
    address: fields[0]?.address,
    places: operation === undefined ? places : [{ role: 'patch', path: [operation] }],
    fixes: [],
  };
}

/** All of a run's findings, the worst first. No fix is tried, which makes it quick enough for each object of a release. */
export function listFindings(run: CaseRun): Finding[] {
  const survey = surveyOf(run);
  return diagnose(survey).map((issue) => toFinding(survey, issue));
}

/** What a run did in a sentence, which claims no more than is known. */
export function summarize(run: CaseRun): string {
  const survey = surveyOf(run);
  const depends = dependsOf(survey);
  if (!depends) return describeEffect(survey);
  const fields = listOf(depends.fields, (address) => nameOf({ address }));
  return `It depends on who owns ${fields || 'what'}, which Live does not show.`;
}

function withFixes(survey: Survey, issue: Issue): Finding {
  const { demonstration } = issue;
  const raced = demonstration && survey.with(demonstration.change);
  return {
    ...toFinding(survey, issue),
    fixes: fixesFor(survey, issue),
    ...(raced && diagnose(raced).some(isMiss) && { demonstration }),
  };
}

/** What a run did, what went wrong and why, and the fixes that were seen to be safe. */
export function explainCase(run: CaseRun, memo?: Memo): Explanation {
  const survey = surveyOf(run, memo);
  const [issues, depends] = [diagnose(survey), dependsOf(survey)];
  const isPatch = run.request?.method !== 'PUT' && run.request?.method !== 'DELETE';
  return {
    summary: summarize(run),
    findings: issues
      .slice(0, MOST_FINDINGS)
      .map((issue, index) =>
        isPatch && index < MOST_WITH_FIXES ? withFixes(survey, issue) : toFinding(survey, issue),
      ),
    ...(issues.length > MOST_FINDINGS && { more: issues.length - MOST_FINDINGS }),
    ...(depends && { depends }),
  };
}
