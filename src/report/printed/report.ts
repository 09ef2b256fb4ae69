import {
  attempt,
  describeTotals,
  explainPlanned,
  FATES,
  formatAddress,
  guardsOf,
  PatchError,
  withFindings,
  withStandInsNamed,
  worstFirst,
  type Finding,
  type ObjectFate,
  type ObjectRole,
  type Place,
  type Planned,
  type Planning,
} from '../../engine/internal.ts';
import type { ReportCache } from '../cache.ts';
import { readPlan, type Documents } from '../plan.ts';
import { diffOf } from './diff.ts';
import { withRealVerdicts } from './real-verdicts.ts';
import { reviewsOf } from './review.ts';
import { questionWithStandIns } from './secrets.ts';
import { printedWith, withServerAnswers } from './server-answers.ts';
import { faultAt, locationOf, type Location } from '../files.ts';
import type { PrintedFinding, PrintedObject, PrintedReport, Question } from './types.ts';

/** Each fix is tried by a whole run, so only the worst objects get them. */
const MOST_WITH_FIXES = 20;
/** The files in which a finding is best shown: the user's own first. */
const ROLES = ['patch', 'modified', 'original', 'live'] as const;

export function totalsOf(fates: readonly ObjectFate[]): PrintedReport['totals'] {
  const counts = Object.keys(FATES).map((fate) => [fate, fates.filter((own) => own === fate).length]);
  return Object.fromEntries(counts) as PrintedReport['totals'];
}

export function printFinding(
  { code, severity, title, message, address, places, snippet, outcomes = [], fixes }: Finding<string>,
  locate?: (place: Place) => Location | undefined,
): PrintedFinding {
  let location: Location | undefined;
  for (const place of ROLES.flatMap((role) => places.filter((other) => other.role === role)))
    location ??= locate?.(place);
  return {
    code,
    severity,
    title,
    message,
    field: address && formatAddress(address),
    ...location,
    snippet,
    outcomes: outcomes.map(({ assumption, summary }) => `${assumption}: ${summary}`),
    fixes: fixes.map(({ label, cost }) => (cost ? `${label}. ${cost}` : label)),
  };
}

function withFixes(object: Planned, planning: Planning): Finding<string>[] {
  const { findings, run } = object;
  if (!run || findings.every(({ severity }) => severity === 'info')) return findings;
  const explained = explainPlanned(object, run, planning).findings;
  return findings.map(
    (finding) =>
      explained.find(({ code, title }) => code === finding.code && title === finding.title) ?? finding,
  );
}

function printObject(object: Planned, filed: Documents, isBrief: boolean): PrintedObject {
  const { apiVersion, kind, namespace, name, change, sources, run, before, after, pods } = object;
  const documentOf = (role: Place['role']) =>
    role === 'patch' ? filed.patch[0] : filed[role as ObjectRole]?.[sources[role as ObjectRole] ?? -1];
  const locate = ({ role, path }: Place) => locationOf(documentOf(role), path);
  const home = ROLES.map(documentOf).find(Boolean);
  const isChanged = change === 'create' || change === 'update' || change === 'delete';
  return {
    ...(kind && { apiVersion, kind, namespace, name }),
    file: home?.file.name,
    change,
    restartsPods: object.restartsPods,
    status: object.status,
    reason: object.reason,
    code: run?.verdict?.code,
    message: run?.verdict?.message ?? run?.failure?.message,
    pods: pods && {
      wanted: pods.wanted,
      created: pods.created,
      message: pods.message,
      rollout: pods.rollout,
    },
    warnings: run?.verdict?.warnings ?? [],
    unchecked: object.unchecked.map((gap) => gap.reason),
    findings: object.findings.map((finding) => ({
      ...locationOf(home, finding.address ?? []),
      ...printFinding(finding, locate),
    })),
    diff: isChanged && !isBrief ? diffOf(before, after, kind !== '') : [],
    ...(isChanged && { after }),
  };
}

/** Bad input throws a PatchError that names its file and line. */
function planFor(cache: ReportCache, question: Question) {
  const { plan, release, documents: filed, faults } = readPlan(cache, question);
  if (!plan || !release)
    throw faultAt(
      faults[0]?.problem ?? new PatchError('invalid-input', 'There is no plan.'),
      faults[0]?.file,
    );
  const second =
    question.patch && [filed.live, filed.modified, filed.original].map(([, other]) => other).find(Boolean);
  if (second) {
    const message = 'A patch is for one object, and this is a second document.';
    throw faultAt({ code: 'invalid-input', message, range: second.source.rangeOf([]) }, second.file);
  }
  if (plan.incomplete?.needs === 'kind') throw new PatchError('invalid-input', plan.incomplete.message);
  if (plan.incomplete || Object.values(filed).every((documents) => documents.length === 0))
    throw new PatchError(
      'invalid-input',
      question.patch
        ? 'A patch needs the object that it is for.'
        : 'The files hold too little to make a patch of.',
    );
  return { plan: withServerAnswers(withFindings(plan), question.serverAnswers), filed, release };
}

/** A brief report has no diffs and no fixes. */
function reportOn(cache: ReportCache, question: Question, isBrief = false): PrintedReport {
  const { plan: whole, filed, release } = planFor(cache, question);
  const planning = { release, plan: whole, memo: cache.memo };
  const heeded = (findings: Finding<string>[]) =>
    findings.filter(({ code }) => !question.ignore.includes(code));
  const objects = worstFirst(
    whole.objects.map((object) => ({ ...object, findings: heeded(object.findings) })),
  );
  const plan = { ...whole, objects, findings: heeded(whole.findings) };
  const inRelease = ({ role, path: [index, ...path] }: Place) =>
    locationOf(filed[role as ObjectRole]?.[Number(index)], path);
  const reviews = isBrief ? undefined : reviewsOf(objects);

  return {
    format: 1,
    kubernetes: release.cluster.settings.version,
    sender: question.sender,
    succeeded: plan.succeeded,
    summary: describeTotals(plan),
    guards: guardsOf(release, plan),
    totals: totalsOf(objects.map(({ change }) => change)),
    notes: plan.notes.filter(({ code }) => !question.ignore.includes(code)).map(({ message }) => message),
    findings: plan.findings.map((finding) => printFinding(finding, inRelease)),
    objects: objects.map((object, index) => {
      const findings = !isBrief && index < MOST_WITH_FIXES ? withFixes(object, planning) : object.findings;
      const printed = printObject({ ...object, findings }, filed, isBrief);
      return {
        ...printedWith(printed, question.serverAnswers?.get(object.key)),
        review: reviews?.get(object),
      };
    }),
  };
}

/** Files in, and all that the command prints out. Each of its words, and each error, is made from stand-ins for Secrets' values. */
export function reportOnFiles(cache: ReportCache, question: Question): PrintedReport {
  const harmless = questionWithStandIns(cache, question);
  if (!harmless) return reportOn(cache, question);
  const real = attempt(() => reportOn(cache, question, true));
  const told = attempt(() => reportOn(cache, harmless));
  if (!(real instanceof PatchError))
    return withRealVerdicts(real, told instanceof PatchError ? undefined : withStandInsNamed(told));
  const why =
    told instanceof PatchError
      ? withStandInsNamed(told.message)
      : `The input is refused (${real.code}) for the value of a Secret. Without -o, the app shows why.`;
  throw new PatchError(real.code, why);
}
