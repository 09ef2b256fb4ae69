import { isSystemNamespace } from '../admission/namespace-lifecycle.ts';
import type { CaseRun } from '../case/types.ts';
import { whenPodsRestart } from '../explain/causes/whole-run/restarts-pods.ts';
import { costOfDeleting, holdsData } from '../explain/deletion.ts';
import { listFindings } from '../explain/explain.ts';
import type { Finding } from '../explain/finding.ts';
import { code } from '../explain/wording.ts';
import { ABOUT } from '../senders/catalog.ts';
import type { Part } from '../value/part.ts';
import { replicasAutoscaled } from './autoscaled.ts';
import type * as guards from './guards/index.ts';
import { withoutNoise } from './noise.ts';
import { shortfallOf } from './shortfall.ts';
import { hasOnlyGenerateName } from '../senders/tools/metadata.ts';
import { holderOf, holdersOf } from './start.ts';
import { stillUsed } from './still-used.ts';
import type { Plan, Sent } from './types.ts';
import { selectsNoPods } from './unselected.ts';
import { warningOf } from './warning.ts';

/** The codes of the findings that take several objects to see. */
export const PLAN_CODES: readonly string[] = [
  'sent-too-early',
  'sent-twice',
  'deletes-data',
  'still-used',
  'replicas-autoscaled',
  'selects-no-pods',
  'rollout-without-room',
  'policy-warning',
];

export const GUARD_FINDINGS: Part<typeof guards> = { load: () => import('./guards/index.ts') };

/** Finds what only several objects together show. It is given the plan once, and then each object. */
type Check = (objects: readonly Sent[]) => (object: Sent, position: number) => Finding<string> | undefined;

const warning = warningOf('uncertain');

const looksUpFirst = ({ input }: CaseRun) =>
  ABOUT[input.strategy].looksUpKindsFirst && input.sender !== 'client';

const cureForLateCrd = (run: CaseRun) =>
  looksUpFirst(run)
    ? 'Kinds are looked up before anything is sent, so install the CRD in a run of its own.'
    : 'Put the CRD first.';

/** With Live known the server refuses such an object. Without, its Namespace or CRD may be there already. */
const sentTooEarly: Check = (objects) => {
  const evident = new Set(objects.flatMap((object) => (object.before === null ? [] : holdersOf(object))));
  const created = new Map(
    objects.flatMap((object, position) => {
      const name = holderOf(object, object.after);
      const isNew = object.change === 'create' && object.run?.known.live === 'unknown';
      const exists =
        evident.has(name ?? '') || (object.kind === 'Namespace' && isSystemNamespace(object.name));
      return name && isNew && !exists ? [[name, { ...object, position }]] : [];
    }),
  );
  return (object, position) => {
    const { run } = object;
    if (object.change !== 'create' || !run) return undefined;
    const [namespace, crd] = holdersOf(object).map((name) => created.get(name));
    if (namespace && namespace.position > position)
      return warning(
        'sent-too-early',
        'It is sent before its Namespace',
        `Unless ${code(namespace.name)} exists already, it is refused. Put the Namespace first.`,
        ['metadata', 'namespace'],
      );
    if (!crd || !(looksUpFirst(run) || crd.position > position)) return undefined;
    return warning(
      'sent-too-early',
      'It may be sent before its kind exists',
      `Unless ${code(crd.name)} is installed already, it is refused. ${cureForLateCrd(run)}`,
      ['kind'],
    );
  };
};

/** The server refuses for the lack of a Namespace or a CRD, though the release has it. */
export function withLateHolders(
  objects: readonly Sent[],
): (object: Sent, finding: Finding<string>) => Finding<string> {
  const created = new Set(
    objects.flatMap((each) => (each.change === 'create' && holderOf(each, each.after)) || []),
  );
  return (object, finding) => {
    const [namespace = '', crd = ''] = holdersOf(object);
    if (finding.code === 'missing-namespace' && created.has(namespace))
      return {
        ...finding,
        message: `There is no namespace ${code(object.namespace ?? '')} yet: its Namespace comes later. Put that first.`,
      };
    const isLate = finding.code === 'not-served' && finding.address?.[0] === 'kind' && created.has(crd);
    return isLate && object.run
      ? {
          ...finding,
          message: `The CRD of ${code(object.kind)} is not installed yet. ${cureForLateCrd(object.run)}`,
        }
      : finding;
  };
}

function fateOfTwo({ run, change }: Sent): string {
  if (run && ABOUT[run.input.strategy].sendsLastOfTwo) return 'Only the later one is sent.';
  if (change === 'not-reached') return 'It is the same object both times.';
  return `Both are sent, and the later one ${change === 'refused' ? 'is refused' : 'overwrites the earlier'}.`;
}

const sentTwice: Check = (objects) => {
  const isHook = ({ run }: Sent) =>
    run?.verdict?.remarks?.some((remark) => remark.code === 'hook' || remark.code === 'skipped');
  const hooks = new Set(objects.filter(isHook).map(({ key }) => key));
  return (object) => {
    const [, first] = /^(.*)#\d+$/.exec(object.key) ?? [];
    // A tool that gives up on it says so itself, and each object with a `generateName` gets a name of its own.
    const isSettled = object.run?.verdict?.code === 0 || hasOnlyGenerateName(object.run?.modified);
    if (!first || isSettled || (hooks.has(first) && hooks.has(object.key))) return undefined;
    return warning(
      'sent-twice',
      'Modified has this object twice',
      `${fateOfTwo(object)} Rename one, or take it out.`,
      ['metadata', 'name'],
    );
  };
};

const deletesData: Check =
  () =>
  ({ change, run, sources }) =>
    change === 'delete' && sources.modified === undefined && holdsData(run?.type)
      ? warningOf('lost')(
          'deletes-data',
          'Data may go with it',
          `Modified does not have it, so it is deleted. ${costOfDeleting(run?.type)}`,
        )
      : undefined;

const CHECKS: Check[] = [sentTooEarly, sentTwice, deletesData, stillUsed, replicasAutoscaled, selectsNoPods];

const ofRuns = new WeakMap<CaseRun, Finding[]>();

function findingsOfRun(run: CaseRun | undefined): Finding[] {
  if (!run || ABOUT[run.input.strategy].overlay) return [];
  const findings = ofRuns.get(run) ?? listFindings(run);
  ofRuns.set(run, findings);
  return findings;
}

export const errorsFirst = <Found extends Pick<Finding, 'severity'>>(findings: readonly Found[]): Found[] =>
  findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));

/** A run's findings, with those on its object's pods and on what guards warn of. Errors stay first. */
export function withGuardFindings(object: Sent, own: Finding<string>[]): Finding<string>[] {
  const { run, pods } = object;
  const isShort = shortfallOf(pods) !== undefined;
  const isWarned = run?.verdict?.warnings?.some((words) => /PodSecurity|AdmissionPolicy/.test(words));
  if (!run || !(isShort || isWarned || pods?.replacement)) return own;
  const all = [
    ...run.input.cluster.parts.get(GUARD_FINDINGS).guardFindings(object),
    ...own.filter(({ kind }) => kind !== 'restarts-pods' || !isShort),
  ];
  return errorsFirst(all);
}

/** The plan with each object's findings. They cost more than the plan, so the first patch does not wait for them. */
export function withFindings(plan: Plan<Sent>): Plan {
  const checks = CHECKS.map((check) => check(plan.objects));
  const reworded = withLateHolders(plan.objects);
  const objects = plan.objects.map((object, position) => {
    const own = withGuardFindings(object, findingsOfRun(object.run));
    const findings = errorsFirst([
      ...object.findings,
      ...checks.flatMap((check) => check(object, position) ?? []),
      ...own.map((finding) => reworded(object, finding)),
    ]);
    const hasNewTemplate = own.some(({ kind }) => kind === 'restarts-pods');
    const when = hasNewTemplate && whenPodsRestart(object.after);
    const restartsPods = hasNewTemplate && !when;
    return { ...object, findings, restartsPods, ...(when && { reason: `The pods are replaced ${when}.` }) };
  });
  const { objects: told, notes } = withoutNoise(objects);
  return { ...plan, objects: told, notes: [...plan.notes, ...notes] };
}
