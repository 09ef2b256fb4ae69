import {
  ABOUT,
  errorsFirst,
  explainCase,
  explainPlanned,
  PLAN_CODES,
  stringAt,
  withValueAt,
  type CaseRun,
  type Explanation,
  type Finding,
  type Fix,
  type Json,
  type Memo,
  type Sent,
} from '../engine/internal.ts';
import { OBJECT_ROLES, type CasePanes } from './source.ts';
import type { ReadCase } from './case.ts';
import { indexOfSource } from './line-index.ts';
import { presentFindings } from './links.ts';
import type { ReadRelease } from './release.ts';
import type { RunPanes } from './run.ts';
import type { ShownFinding } from './types.ts';

/** A fix may rewrite the chosen object's documents. To fill or empty a pane would change the other objects too. */
const staysWithin =
  (panes: CasePanes) =>
  ({ change }: Fix) =>
    OBJECT_ROLES.every((role) => !(role in change) || (change[role] !== undefined && panes[role].source));

/** A finding of the whole plan has paths that start with the position of their document. */
function presentShared(finding: Finding<string>, { modified }: CasePanes): ShownFinding[] {
  const source = modified.documents[Number(finding.places[0]?.path[0])];
  const places = finding.places.map(({ role, path }) => ({ role, path: path.slice(1) }));
  const panes = { modified: source && { name: 'Modified', index: indexOfSource(source) } };
  return presentFindings([{ ...finding, places }], panes);
}

const BUILT: Record<string, string> = {
  update: 'The overlay changes this resource.',
  delete: 'The overlay takes this resource out.',
};

function explainOverlay({ plan, chosen }: ReadRelease, panes: CasePanes, runPanes: RunPanes) {
  return {
    summary: BUILT[chosen?.change ?? ''] ?? 'The overlay leaves this resource as it is.',
    findings: [
      ...presentFindings(chosen?.findings ?? [], runPanes),
      ...plan.findings.flatMap((finding) => presentShared(finding, panes)),
    ],
  };
}

/** Beside the list of objects, one has the findings that the list counts, and its restart is a part of the summary. */
function asListed<Whole extends { summary: string; brief?: string; findings: Finding<string>[] }>(
  whole: Whole,
  listed: Sent,
): Whole {
  const restart = whole.findings.some(({ kind }) => kind === 'restarts-pods');
  const lead = restart ? `${listed.reason ?? 'Restarts pods.'} ` : '';
  return {
    ...whole,
    summary: lead + whole.summary,
    brief: whole.brief && lead + whole.brief,
    findings: whole.findings.filter(({ code }) => listed.findings.some((own) => own.code === code)),
  };
}

/** The explanation of the object on screen, whether it is alone or one of many. */
export function explainChosen(
  { release, panes, chosen, planning }: ReadCase,
  { run, runPanes }: { run: CaseRun; runPanes: RunPanes },
  memo: Memo,
): Omit<Explanation, 'findings'> & { findings: ShownFinding[] } {
  if (release && ABOUT[run.input.strategy].overlay) return explainOverlay(release, panes, runPanes);
  const whole = chosen && planning ? explainPlanned(chosen, run, planning) : explainCase(run, memo);
  const { findings, ...answer } = release && chosen ? asListed(whole, chosen) : whole;
  const ofPlan =
    chosen?.findings.filter(
      ({ code }) => PLAN_CODES.includes(code) && !findings.some((own) => own.code === code),
    ) ?? [];
  const isShared = OBJECT_ROLES.some((role) => panes[role].documents.length > 1 && !panes[role].source);
  const isOffered = isShared || (release?.plan.objects.length ?? 0) > 1 ? staysWithin(panes) : () => true;
  const offered = findings.map(({ fixes, demonstration, ...finding }) => ({
    ...finding,
    fixes: fixes.filter(isOffered),
    ...(demonstration && isOffered(demonstration) && { demonstration }),
  }));
  return { ...answer, findings: presentFindings(errorsFirst([...ofPlan, ...offered]), runPanes) };
}

/** A plan gives each document its object's name and namespace, which the user's text need not get. */
export function asWritten(fixed: Json, written: Json, planned: Json | undefined): Json {
  const isAdded = (path: string[]) =>
    stringAt(written, path) === undefined &&
    stringAt(planned, path) !== undefined &&
    stringAt(fixed, path) === stringAt(planned, path);
  return ['name', 'namespace']
    .map((field) => ['metadata', field])
    .filter(isAdded)
    .reduce((rest, path) => withValueAt(rest, path, undefined) ?? rest, fixed);
}
