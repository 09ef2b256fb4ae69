import {
  groupKindOf,
  matchesLabels,
  objectAt,
  stringAt,
  type Cluster,
  type Json,
  type Sent,
} from '../../engine/internal.ts';
import type { ReportCache } from '../../report/cache.ts';
import { readPlan } from '../../report/plan.ts';
import type { Question, ServerAnswer } from '../../report/printed/types.ts';
import { failureOf, type Kubectl } from '../kubectl.ts';
import { paramKindOf } from '../parameters.ts';
import { FIRST_LISTS } from '../readings.ts';
import { UsageError } from '../usage.ts';
import { answerIn } from './answer.ts';
import { bearsOn, excuseFor, policyIn, prerequisiteOf, type Guards } from './earlier.ts';
import { sendDryRun } from './request.ts';
import { SecretValues } from './secrets.ts';

interface Trial {
  kubectl: Kubectl;
  guards: Guards;
  secrets: SecretValues;
  /** The sender stops at a refusal, so what would follow is not known. */
  hasStopped: boolean;
}

const inconclusive = (message: string): ServerAnswer => ({ outcome: 'inconclusive', message, warnings: [] });
const waitsFor = ({ kind, name }: Sent) => inconclusive(`the release writes ${kind} \`${name}\` first.`);
const isWritten = ({ change }: Sent) => change === 'create' || change === 'update' || change === 'delete';

function guardsOf(cluster: Cluster): Guards {
  const all = (kind: string) => cluster.list(`${kind}.admissionregistration.k8s.io`);
  const parameterKinds = new Map(
    all('ValidatingAdmissionPolicy').flatMap((policy) => {
      const kind = paramKindOf(policy);
      return kind ? [[stringAt(policy, ['metadata', 'name']) ?? '', groupKindOf(kind)] as const] : [];
    }),
  );
  const picks = (reference: Json | undefined, { name, before, after }: Sent) =>
    stringAt(reference, ['name'])
      ? stringAt(reference, ['name']) === name
      : matchesLabels(objectAt(reference, ['selector']), objectAt(after ?? before, ['metadata', 'labels']));
  return {
    parameterKinds,
    isParameterOf: (policy, object) =>
      parameterKinds.get(policy) === groupKindOf(object) &&
      all('ValidatingAdmissionPolicyBinding').some(
        (binding) =>
          stringAt(binding, ['spec', 'policyName']) === policy &&
          picks(objectAt(binding, ['spec', 'paramRef']), object),
      ),
  };
}

/** What the server said, or only who said it. */
function wordsFor(object: Sent, text: string, { secrets, guards }: Trial): string {
  const policy = policyIn(text);
  if (!secrets.areHeldBy(object) && guards.parameterKinds.get(policy ?? '') !== 'Secret')
    return secrets.hideIn(text);
  const [, webhook] = /^admission webhook "([\w.-]+)"/.exec(text) ?? [];
  const isKnown = policy && /^[\w.-]+$/.test(policy) && !webhook;
  const who = webhook ? `the webhook \`${webhook}\`` : isKnown ? `the policy \`${policy}\`` : 'the server';
  return secrets.hideIn(`The words of ${who} may quote a Secret, so they are not printed.`);
}

async function ask(object: Sent, earlier: readonly Sent[], trial: Trial): Promise<ServerAnswer | undefined> {
  const { kubectl, guards, hasStopped } = trial;
  const { exchanges = [], denial } = object.run?.verdict ?? {};
  const exchange = exchanges.findLast(({ aside }) => !aside);
  if (!exchange) return undefined;
  const before = exchanges.slice(0, exchanges.indexOf(exchange));
  if (before.some(({ request }) => request.method === 'DELETE'))
    return inconclusive('the sender deletes it first.');
  if (exchange.options.subresource === 'scale' && !exchange.request.patchType?.endsWith('patch'))
    return inconclusive('kubectl cannot send a Scale for another object.');
  const prerequisite = prerequisiteOf(object, earlier);
  if (prerequisite?.change === 'create') return waitsFor(prerequisite);

  const ended = await sendDryRun(kubectl, object, exchange).catch((error: unknown) => {
    throw error instanceof UsageError
      ? new UsageError(error.message.replace(/ It last said[^]*/, ''))
      : error;
  });
  const answer = answerIn(ended);
  if (typeof answer === 'string') {
    if (/no matches for kind/.test(answer)) return undefined;
    throw failureOf('--dry-run=server', wordsFor(object, answer, trial));
  }
  const { outcome, code, message = '' } = answer;
  if (outcome === 'refused') {
    if (/is forbidden: User ".*" cannot \w+ resource/.test(message))
      return inconclusive('you may not send it.');
    if (/^admission webhook "[^"]*" does not support dry run/.test(message))
      return inconclusive('a webhook takes none.');
    if (code === 409 && object.change !== 'refused' && before.some(({ aside }) => aside))
      return inconclusive('the sender changes its owners first.');
    const excuse =
      object.change === 'refused' ? undefined : (prerequisite ?? excuseFor(object, message, earlier, guards));
    if (excuse) return waitsFor(excuse);
  } else if (object.change === 'refused') {
    const kinds = new Set(guards.parameterKinds.values());
    const cause =
      prerequisite ??
      earlier.find((write) => denial?.plugin === 'ResourceQuota' || bearsOn(object, write, kinds));
    if (cause) return waitsFor(cause);
    if (hasStopped) return inconclusive('the server accepts it, but what follows it is not planned.');
  }
  const say = (text: string) => wordsFor(object, text, trial);
  return { ...answer, message: message ? say(message) : undefined, warnings: answer.warnings.map(say) };
}

/** The question with the server's own answers for the objects that the model leaves something unchecked of. */
export async function withDryRuns(
  cache: ReportCache,
  question: Question,
  kubectl: Kubectl,
): Promise<Question> {
  const { plan, release } = readPlan(cache, question);
  if (!plan || !release) return question;
  const { cluster } = release;
  // A guard that may not be read leaves no mark on an object, though it may refuse it.
  const hasUnseenGuards = ({ namespace }: Sent) =>
    !cluster.listsAll('Namespace', namespace) ||
    FIRST_LISTS.some((guard) => !cluster.listsAll(groupKindOf(guard), guard.namespaced ? namespace : ''));
  const isOpen = (object: Sent) =>
    object.unchecked.length > 0 || (isWritten(object) && hasUnseenGuards(object));
  if (!plan.objects.some(isOpen)) return question;
  const trial = {
    kubectl,
    guards: guardsOf(cluster),
    secrets: new SecretValues(cache, question),
    hasStopped: plan.objects.some(({ change }) => change === 'not-reached'),
  };
  const answers = plan.objects.map(async (object, position) => {
    const answer =
      isOpen(object) && (await ask(object, plan.objects.slice(0, position).filter(isWritten), trial));
    return answer ? [[object.key, answer] as const] : [];
  });
  return { ...question, serverAnswers: new Map((await Promise.all(answers)).flat()) };
}
