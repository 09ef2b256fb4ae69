import type { Memo } from '../value/collections.ts';
import type { CaseRun } from '../case/types.ts';
import { diagnose, isMiss, type Issue } from './diagnose.ts';
import { dependsOf } from './facts/outcomes.ts';
import type { Explanation, Finding } from './finding.ts';
import { fixesFor } from './fixes/trial.ts';
import { describeEffect } from './summary.ts';
import { analysisOf, type Analysis } from './analysis.ts';
import { listOf, nameOf } from './wording.ts';

const MOST_FINDINGS = 50;
const MOST_PLACED = 50;
/** Each fix costs a run, or several. */
const MOST_WITH_FIXES = 8;
/** In characters: about two lines of a laptop's screen. */
const LONGEST_SUMMARY = 240;
const LONGEST_BRIEF_LIST = 100;

function toFinding(
  analysis: Analysis,
  { fields, operation, foremost: _f, candidates: _c, demonstration: _d, ...issue }: Issue,
): Finding {
  const places = fields.slice(0, MOST_PLACED).flatMap((field) => analysis.placesOf(field));
  return {
    ...issue,
    address: fields[0]?.address,
    places: operation === undefined ? places : [{ role: 'patch', path: [operation] }],
    fixes: [],
  };
}

/** All of a run's findings, the worst first. No fix is tried, which makes it quick enough for each object of a release. */
export function listFindings(run: CaseRun): Finding[] {
  const analysis = analysisOf(run);
  return diagnose(analysis).map((issue) => toFinding(analysis, issue));
}

/** What a run did in a sentence, which claims no more than is known. */
export function summarize(run: CaseRun): string {
  const analysis = analysisOf(run);
  const depends = dependsOf(analysis);
  if (!depends) return describeEffect(analysis);
  const fields = listOf(depends.fields, (address) => nameOf({ address }));
  return `It depends on who owns ${fields || 'what'}, which Live does not show.`;
}

function withFixes(analysis: Analysis, issue: Issue): Finding {
  const { demonstration } = issue;
  const raced = demonstration && analysis.with(demonstration.change);
  return {
    ...toFinding(analysis, issue),
    fixes: fixesFor(analysis, issue),
    ...(raced && diagnose(raced).some(isMiss) && { demonstration }),
  };
}

/** What a run did, what went wrong and why, and the fixes that were seen to be safe. */
export function explainCase(run: CaseRun, memo?: Memo): Explanation {
  const analysis = analysisOf(run, memo);
  const [issues, depends] = [diagnose(analysis), dependsOf(analysis)];
  const { method } = run.request ?? {};
  const isFixable =
    method === 'PUT' ? run.input.strategy === 'update' && run.known.isPasted : method !== 'DELETE';
  const summary = summarize(run);
  return {
    summary,
    ...(!depends &&
      summary.length > LONGEST_SUMMARY && { brief: describeEffect(analysis, LONGEST_BRIEF_LIST) }),
    findings: issues
      .slice(0, MOST_FINDINGS)
      .map((issue, index) =>
        isFixable && index < MOST_WITH_FIXES ? withFixes(analysis, issue) : toFinding(analysis, issue),
      ),
    ...(issues.length > MOST_FINDINGS && { more: issues.length - MOST_FINDINGS }),
    ...(depends && { depends }),
  };
}
