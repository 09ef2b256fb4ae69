import { fieldOf } from '../../admission/pod-parts.ts';
import { faultsOf } from '../../admission/pod-security/check.ts';
import { violationsOf } from '../../admission/pod-security/standards.ts';
import type { CaseRun } from '../../case/types.ts';
import type { Pods } from '../../controllers/pods.ts';
import { analysisOf } from '../../explain/analysis.ts';
import type { Finding } from '../../explain/finding.ts';
import { accountOf, readViolations, type GuardRefusal } from '../../explain/guards/accounts.ts';
import { fieldsAtFault } from '../../explain/guards/written.ts';
import { code, longCode } from '../../explain/wording.ts';
import { stringAt, type Address } from '../../value/path.ts';
import { isObject } from '../../value/json.ts';
import { shortfallOf } from '../shortfall.ts';
import type { Outcome } from '../types.ts';

const MOST_PLACED = 50;

type Words = Pick<Finding<string>, 'code' | 'kind' | 'severity' | 'title' | 'message'>;

function placed(run: CaseRun, words: Words, addresses?: Address[]): Finding<string> {
  const analysis = analysisOf(run);
  const fields = fieldsAtFault(analysis, addresses).slice(0, MOST_PLACED);
  const places = fields.flatMap((field) => analysis.placesOf(field));
  return { ...words, address: fields[0]?.address, places, fixes: [] };
}

/** What a guard has against an object, or else against the pods that it lacks. */
export function refusalOf({ run, pods }: Outcome): GuardRefusal | undefined {
  const { denial, message = '' } = run?.verdict ?? {};
  if (denial) return { ...denial, message };
  return shortfallOf(pods) ? { ...pods?.refusal, message: pods?.message ?? '' } : undefined;
}

function consequenceOf({ before, after }: Outcome, { rollout, wanted }: Pods): string {
  if (rollout) {
    const stalls = `The rollout stalls, with ${rollout.outdated} old ${rollout.outdated === 1 ? 'pod' : 'pods'} still running.`;
    // A DaemonSet that surges may not have `maxUnavailable`.
    return rollout.fitsAlone && wanted === 1 && stringAt(after, ['kind']) === 'Deployment'
      ? `${stalls} With \`maxUnavailable: 1\` that would go first, and nothing would serve until the new one is ready.`
      : stalls;
  }
  return before !== null && stringAt(after, ['spec', 'strategy', 'type']) === 'Recreate'
    ? 'With `Recreate`, a new template has the old pods deleted first.'
    : 'The request succeeds, and the refusal shows only in events.';
}

function missingPods(object: Outcome, run: CaseRun): Finding<string>[] {
  const [{ pods }, refusal] = [object, refusalOf(object)];
  if (!pods || !refusal) return [];
  const kind = pods.refusal?.kind ?? 'Pod';
  const account = accountOf(
    refusal,
    kind === 'Pod' ? `its ${pods.created > 0 ? 'other ' : ''}pods` : `its ${kind}`,
  );
  const words = pods.rollout?.fitsAlone
    ? {
        code: 'rollout-without-room',
        title: `ResourceQuota ${code(refusal.guard?.name)} leaves no room for the rollout`,
        message: `The new pods would fit, but the next must start before an old one may go. ${account.message}`,
      }
    : account;
  const message = `${words.message} ${consequenceOf(object, pods)}`;
  return [placed(run, { ...words, message, kind: 'refused', severity: 'error' }, refusal.addresses)];
}

function lostOnDeletion({ pods }: Outcome, run: CaseRun): Finding<string>[] {
  if (!pods?.replacement) return [];
  const { refusal, message: said } = pods.replacement;
  const account = accountOf({ ...refusal, message: said }, 'its next pod');
  const message = `${account.message} Its pods go on running with the old template, but one that is deleted or evicted does not come back.`;
  return [placed(run, { ...account, message, kind: 'warned', severity: 'error' }, refusal.addresses)];
}

/** Pod Security's warning, as the refusal that it would be if its level were enforced. */
export function securityWarningOf({ run }: Outcome): GuardRefusal | undefined {
  const message = run?.verdict?.warnings?.find((warning) => warning.startsWith('would violate PodSecurity'));
  if (!message || !run?.type || !isObject(run.after)) return undefined;
  const [, level = '', version = ''] = /"(\w+):([^"]+)"/.exec(message) ?? [];
  const template = run.type.kind === 'Pod' ? [] : (run.type.model.podTemplate ?? ['template']);
  const pod = template.reduce((field, step) => field.at(step), fieldOf(run.after));
  const violations = violationsOf(pod, { level, version }, run.input.cluster.settings.version);
  return { plugin: 'PodSecurity', message, ...faultsOf(violations) };
}

function securityWarning(object: Outcome, run: CaseRun): Finding<string>[] {
  const warning = securityWarningOf(object);
  const refusal = refusalOf(object) ?? object.pods?.replacement?.refusal;
  if (!warning || refusal?.plugin === 'PodSecurity') return [];
  const { level, controls } = readViolations(warning.message);
  const words = {
    title: `Pod Security warns of its pod spec`,
    message: `It is stored all the same, but where ${level} is enforced such a pod is refused. These checks fail: ${controls}.`,
  };
  return [
    placed(run, { ...words, code: 'pod-security', kind: 'warned', severity: 'warning' }, warning.addresses),
  ];
}

const policyWarnings = (run: CaseRun): Finding<string>[] =>
  (run.verdict?.warnings ?? []).flatMap((warning) => {
    const [, name, said] =
      /^Validation failed for ValidatingAdmissionPolicy '(.*?)' with binding '.*?': (.*)/.exec(warning) ?? [];
    if (!name) return [];
    const words = {
      title: `The policy ${code(name)} warns of it`,
      message: `Its binding only warns, and does not deny. It says: ${longCode(said)}.`,
    };
    return placed(run, { ...words, code: 'policy-warning', kind: 'warned', severity: 'warning' });
  });

/** What guards have against an object's pods, and what they warn of. Its own refusal is a finding of its run. */
export function guardFindings(object: Outcome): Finding<string>[] {
  const { run } = object;
  return run
    ? [
        ...missingPods(object, run),
        ...lostOnDeletion(object, run),
        ...securityWarning(object, run),
        ...policyWarnings(run),
      ]
    : [];
}
