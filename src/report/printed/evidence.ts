import {
  CANNOT_TELL,
  describeWrite,
  findFights,
  findingsOf,
  isRefusal,
  isShownByObjects,
  KUBERNETES_VERSION,
  Origin,
  stringAt,
  withStandIns,
  withStandInsNamed,
  withValueAt,
  type Cluster,
  type Evidence,
  type EvidenceFinding,
  type History,
  type Json,
  type JsonObject,
  type ObjectFate,
  type Refused,
} from '../../engine/internal.ts';
import { FORM_NAMES } from '../evidence.ts';
import { findingsOfMessage } from '../observed.ts';
import { counted } from './comment.ts';
import { diffOf } from './diff.ts';
import { printFinding, totalsOf } from './report.ts';
import type { PrintedFinding, PrintedObject, PrintedReport } from './types.ts';

const MOST_OBJECTS = 20;
const MOST_EXPLAINED = 10;

export interface EvidenceQuestion {
  evidence: Evidence;
  cluster: Cluster;
  live: Json[];
  ignore: readonly string[];
}

const printTold = (finding: EvidenceFinding): PrintedFinding => {
  const printed = printFinding({ ...finding, outcomes: [], fixes: [] });
  return { ...printed, field: finding.field ?? printed.field, ways: finding.ways };
};

/** Gives each of these values as it may be printed. */
function hiding(values: Json[]): <T extends Json>(value: T) => T {
  const [all, origin] = [[...new Set(values)], new Origin('')];
  const hidden = withStandIns(all.map((value) => ({ value, origin })));
  const byValue = new Map(all.map((value, index) => [value, hidden?.[index] ?? value]));
  return <T extends Json>(value: T) => (byValue.get(value) ?? null) as T;
}

const named = ({ subject: { apiVersion, kind, resource, namespace, name } }: Refused | History) => ({
  apiVersion,
  kind: kind ?? resource,
  namespace,
  name,
  restartsPods: false,
  warnings: [],
  unchecked: [],
});

function printRefusals(refused: Refused[], { live, cluster }: EvidenceQuestion): PrintedObject[] {
  const objects = live.map(hiding(live));
  return refused.map((one) => ({
    ...named(one),
    change: 'refused',
    findings: findingsOf(one, objects, cluster).map(printTold),
    diff: [],
  }));
}

function fateOf({ writes }: History): ObjectFate {
  const [first, last] = [writes[0], writes.at(-1)];
  if (!first || !last) return 'unchanged';
  return isRefusal(last) ? 'refused' : !last.after ? 'delete' : first.before ? 'update' : 'create';
}

function printHistory(history: History, cluster: Cluster): PrintedObject {
  const { subject, writes, schema, notes } = history;
  const refusals = [...new Map(writes.filter(isRefusal).map((write) => [write.message, write])).values()];
  const findings = [
    ...findFights(writes, schema),
    ...refusals
      .slice(-MOST_EXPLAINED)
      .flatMap(({ message = '', before, isBeforeKnown, request }) =>
        findingsOfMessage(message, isBeforeKnown ? before : null, cluster, request, subject),
      ),
  ];
  const known = writes.filter(({ isPartial }) => !isPartial);
  const [first, last, final] = [known[0], known.at(-1), writes.at(-1)];
  const withoutStatus = (object?: JsonObject | null) =>
    object ? withValueAt(object, ['status'], undefined) : null;
  // Of an object that was created in the log, what happened since is the news.
  const start = first?.before ?? (known.length > 1 ? first?.after : null);
  return {
    ...named(history),
    change: fateOf(history),
    reason: notes.join(' ') || undefined,
    code: final?.code,
    steps: writes.map((write) => ({
      manager: write.manager || undefined,
      time: write.time,
      code: write.code,
      summary: isRefusal(write) ? (write.message ?? 'Refused.') : describeWrite(write, schema),
    })),
    findings: findings.map(printTold),
    diff: diffOf(withoutStatus(start), withoutStatus(last?.after), true),
    after: last?.after ?? undefined,
  };
}

function printHistories(histories: History[], { cluster }: EvidenceQuestion): PrintedObject[] {
  const shown = histories.slice(0, MOST_OBJECTS);
  // A Secret that is not shown may have a copy of its value in an object that is.
  const read = histories.filter(
    (history, index) => index < MOST_OBJECTS || history.subject.kind === 'Secret',
  );
  const writes = read.flatMap((history) => history.writes);
  const reports = new Map(
    writes.map((write) => [write, { apiVersion: 'v1', kind: 'Event', message: write.message ?? '' }]),
  );
  const hide = hiding([...writes.flatMap(({ before, after }) => [before, after]), ...reports.values()]);
  return shown.map((history) => {
    const hidden = history.writes.map((write) => ({
      ...write,
      before: hide(write.before),
      after: hide(write.after),
      message: write.message && stringAt(hide(reports.get(write) ?? null), ['message']),
    }));
    return printHistory({ ...history, writes: hidden }, cluster);
  });
}

function summaryOf(evidence: Evidence): string {
  if (evidence.form === 'error')
    return evidence.refused.length === 0
      ? 'cannot tell'
      : `${counted(evidence.refused.length, 'object')} refused`;
  const { histories } = evidence;
  const writes = histories.flatMap((history) => history.writes);
  const [refused, fights] = [
    writes.filter(isRefusal).length,
    histories.flatMap((history) => history.fights).length,
  ];
  return [
    `${counted(writes.length, 'write')} to ${counted(histories.length, 'object')}`,
    refused > 0 && `${refused} refused`,
    fights > 0 && counted(fights, 'fight'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What an error or a log shows by itself, with the values of Secrets hidden. */
export function reportOnEvidence(question: EvidenceQuestion): PrintedReport {
  const { evidence, ignore } = question;
  const isError = evidence.form === 'error';
  const heeded = (findings: PrintedFinding[]) => findings.filter(({ code }) => !ignore.includes(code));
  const objects = (
    isError ? printRefusals(evidence.refused, question) : printHistories(evidence.histories, question)
  ).map((object) => ({ ...object, findings: heeded(object.findings) }));
  const fates = isError ? objects.map(({ change }) => change) : evidence.histories.map(fateOf);
  const totals = totalsOf(fates);
  return withStandInsNamed({
    format: 1,
    kubernetes: KUBERNETES_VERSION,
    sender: (isError && evidence.refused[0]?.sender) || 'kubectl-apply',
    evidence: evidence.form,
    succeeded: totals.refused === 0,
    summary: `From ${FORM_NAMES[evidence.form]}: ${summaryOf(evidence)}`,
    totals,
    notes: isError
      ? []
      : [
          ...evidence.notes,
          ...(fates.length > MOST_OBJECTS ? [`The ${MOST_OBJECTS} most troubled objects are shown.`] : []),
        ],
    findings: heeded(objects.length === 0 ? [printTold(CANNOT_TELL)] : []),
    objects,
  });
}

/** The run of the user's files, and how it compares with the error that they got. */
export function withEvidence(run: PrintedReport, told: PrintedReport): PrintedReport {
  const codesOf = ({ objects }: PrintedReport) =>
    objects.flatMap(({ findings }) => findings.map(({ code }) => code));
  const shown = new Set(codesOf(run));
  const open = [...told.findings, ...told.objects.flatMap(({ findings }) => findings)].filter(
    ({ code }) => !shown.has(code),
  );
  const noting = (note: string, findings: PrintedFinding[] = []) => ({
    ...run,
    notes: [note, ...run.notes],
    findings: [...findings, ...run.findings],
  });
  if (open.length === 0) return noting('These files are refused for the same reason as in the error.');
  if (!open.every(({ code }) => isShownByObjects(code)))
    return noting(
      'These files do not get the error’s refusal. That is a cure only if what refused it, such as a quota, is among them. No webhook is run.',
      open,
    );
  if (run.objects.every(({ change }) => change === 'create'))
    return noting(
      'These files only create their objects. Give Live too, to see whether they get the error.',
      open,
    );
  const titles = open.map(({ title }) => title).join('; ');
  return noting(
    `These files do not get the error’s refusal (${titles}): they are cured, or are not what was sent.`,
  );
}
