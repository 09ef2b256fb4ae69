import {
  describeTotals,
  explainCase,
  FATES,
  formatAddress,
  KUBERNETES_VERSION,
  maskSecrets,
  worstFirst,
  type Finding,
  type Json,
  type ObjectFate,
  type Place,
  type Planned,
  type SecretMask,
} from '../../engine/internal.ts';
import type { Desk } from '../desk.ts';
import { presentDiff } from '../diff.ts';
import { planFiles, type Filed } from './plan.ts';
import { locationOf, valuesOf } from './sources.ts';
import type { Location, PrintedFinding, PrintedObject, PrintedReport, Question } from './types.ts';

/** Each fix is tried by a whole run, so only the worst objects get them. */
const MOST_WITH_FIXES = 20;
/** The files in which a finding is best shown: the user's own first. */
const ROLES = ['patch', 'modified', 'original', 'live'] as const;

function printFinding(
  { code, severity, title, message, address, places, snippet, outcomes = [], fixes }: Finding<string>,
  locate: (place: Place) => Location | undefined,
  mask: SecretMask,
): PrintedFinding {
  let location: Location | undefined;
  for (const place of ROLES.flatMap((role) => places.filter((other) => other.role === role)))
    location ??= locate(place);
  return {
    code,
    severity,
    title: mask.message(title),
    message: mask.message(message),
    field: address && formatAddress(address),
    ...location,
    snippet: snippet && mask.message(snippet),
    outcomes: outcomes.map(({ assumption, summary }) => mask.message(`${assumption}: ${summary}`)),
    fixes: fixes.map(({ label, cost }) => mask.message(cost ? `${label}. ${cost}` : label)),
  };
}

function withFixes({ findings, run }: Planned): Finding<string>[] {
  if (!run || findings.every(({ severity }) => severity === 'info')) return findings;
  const explained = explainCase(run).findings;
  return findings.map(
    (finding) =>
      explained.find(({ code, title }) => code === finding.code && title === finding.title) ?? finding,
  );
}

function diffOf(before: Json, after: Json, stored: boolean): string[] {
  const { text, marks } = presentDiff(before, after, { format: 'yaml', detail: 'changes', stored }).shown;
  const signs: Record<string, string | undefined> = { added: '+', removed: '-' };
  const signAt = new Map(marks.lines?.map(({ line, kind }) => [line, signs[kind]]));
  if (![...signAt.values()].some(Boolean)) return [];
  return text.split('\n').map((line, index) => `${signAt.get(index + 1) ?? ' '} ${line}`);
}

function printObject(object: Planned, filed: Filed, mask: SecretMask): PrintedObject {
  const { apiVersion, kind, namespace, name, change, restartsPods, status, reason, sources, run } = object;
  const documentOf = (role: Place['role']) =>
    filed[role]?.[role === 'patch' ? 0 : (sources[role as 'live'] ?? -1)];
  const locate = ({ role, path }: Place) => locationOf(documentOf(role), path);
  const home = ROLES.map(documentOf).find(Boolean);
  const isChanged = change === 'create' || change === 'update' || change === 'delete';
  const [before = null, after = null] = isChanged
    ? [object.before, object.after].map((side) => mask.value(side))
    : [];
  const message = run?.verdict?.message ?? run?.failure?.message;
  return {
    ...(kind && { apiVersion, kind, namespace, name }),
    file: home?.file,
    change,
    restartsPods,
    status,
    reason,
    code: run?.verdict?.code,
    message: message && mask.message(message),
    warnings: (run?.verdict?.warnings ?? []).map((warning) => mask.message(warning)),
    unchecked: object.unchecked.map((gap) => mask.message(gap.reason)),
    findings: object.findings.map((finding) => ({
      ...locationOf(home, finding.address ?? []),
      ...printFinding(finding, locate, mask),
    })),
    diff: isChanged ? diffOf(before, after, kind !== '') : [],
    ...(isChanged && { after }),
  };
}

/** Files in, and all that the command prints out, with the values of Secrets hidden. */
export function reportOnFiles(desk: Desk, question: Question): PrintedReport {
  const { plan: whole, filed } = planFiles(desk, question);
  const heeded = (findings: Finding<string>[]) =>
    findings.filter(({ code }) => !question.ignore.includes(code));
  const objects = worstFirst(
    whole.objects.map((object) => ({ ...object, findings: heeded(object.findings) })),
  );
  const plan = { ...whole, objects, findings: heeded(whole.findings) };
  const mask = maskSecrets([
    ...valuesOf(Object.values(filed).flatMap((documents) => documents ?? [])),
    ...objects.flatMap(({ kind, before, after }) => (kind === 'Secret' ? [before, after] : [])),
  ]);
  const inRelease = ({ role, path: [index, ...path] }: Place) =>
    locationOf(filed[role]?.[Number(index)], path);
  const countOf = (fate: string) => objects.filter(({ change }) => change === fate).length;
  return {
    format: 1,
    kubernetes: KUBERNETES_VERSION,
    sender: question.sender,
    succeeded: plan.succeeded,
    summary: describeTotals(plan),
    totals: Object.fromEntries(Object.keys(FATES).map((fate) => [fate, countOf(fate)])) as Record<
      ObjectFate,
      number
    >,
    notes: plan.notes.map(({ message }) => mask.message(message)),
    findings: plan.findings.map((finding) => printFinding(finding, inRelease, mask)),
    objects: objects.map((object, index) =>
      printObject(index < MOST_WITH_FIXES ? { ...object, findings: withFixes(object) } : object, filed, mask),
    ),
  };
}
