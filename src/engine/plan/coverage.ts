import type { Cluster } from '../cluster/cluster.ts';
import { code, listOf } from '../explain/wording.ts';
import { standardsOf } from '../pods/security-labels.ts';
import { groupKindOf, kindOf } from '../schema/model.ts';
import { posixWord } from '../text/shell.ts';
import type { Json } from '../value/json.ts';
import { stringAt } from '../value/path.ts';
import type { Plan, Release, Sent } from './types.ts';

const GROUP = 'admissionregistration.k8s.io';

/** The kinds that can refuse a write, each with its word. A policy acts only through a binding. */
const GUARDS = new Map([
  ['Namespace', 'Pod Security'],
  ['ResourceQuota', 'quota'],
  ['LimitRange', 'limit range'],
  [`ValidatingAdmissionPolicyBinding.${GROUP}`, 'policies'],
  [`MutatingWebhookConfiguration.${GROUP}`, 'webhooks (not run)'],
  [`ValidatingWebhookConfiguration.${GROUP}`, 'webhooks (not run)'],
]);

function groupKindIn(document: Json): string {
  const kind = kindOf(document);
  return kind ? groupKindOf(kind) : '';
}

function isGuard(document: Json): boolean {
  const groupKind = groupKindIn(document);
  if (groupKind !== 'Namespace') return GUARDS.has(groupKind);
  return Object.values(standardsOf(document)).some(({ level }) => level !== 'privileged');
}

/** The guards that a cluster holds, with the policies that its bindings may name. */
export const guardsIn = (cluster: Cluster): Json[] =>
  [...GUARDS.keys(), `ValidatingAdmissionPolicy.${GROUP}`]
    .flatMap((kind) => cluster.list(kind))
    .filter((object) => groupKindIn(object) !== 'Namespace' || isGuard(object));

/** Which guards an answer covers: those of the cluster and of `held` that bear on these namespaces. */
export function describeGuards(
  cluster: Cluster,
  namespaces: readonly string[],
  held: readonly Json[] = [],
): string {
  const given = [...[...GUARDS.keys()].flatMap((groupKind) => cluster.list(groupKind)), ...held].filter(
    isGuard,
  );
  const inPlay = given.filter((guard) => {
    const namespace = stringAt(guard, [
      'metadata',
      groupKindIn(guard) === 'Namespace' ? 'name' : 'namespace',
    ]);
    return !namespace || namespaces.length === 0 || namespaces.includes(namespace);
  });
  const kinds = new Set(inPlay.map(groupKindIn));
  const words = new Set([...GUARDS].flatMap(([groupKind, word]) => (kinds.has(groupKind) ? [word] : [])));
  const wasRead = cluster.settings.complete !== false;
  const isPartial =
    wasRead &&
    [...GUARDS.keys()].some((groupKind) =>
      namespaces.some((namespace) => !cluster.listsAll(groupKind, namespace)),
    );
  if (words.size > 0) return `Guards: ${[...words].join(', ')}${isPartial ? '; others unknown' : ''}`;
  if (isPartial) return 'No guards among what was read';
  const none = wasRead ? 'No guards found' : 'No guards given';
  return given.length > 0 ? `${none} for ${listOf(namespaces, code, 2)}` : none;
}

/** Where a release's objects go. A guard's own namespace counts only if there is nothing else. */
export function namespacesOf({ objects }: Plan<Sent>): string[] {
  const guarded = objects.filter((object) => !GUARDS.has(groupKindOf(object)));
  return [...new Set((guarded.length > 0 ? guarded : objects).flatMap(({ namespace }) => namespace ?? []))];
}

/** Nothing, where no server gives a verdict. */
export function guardsOf({ cluster, live = [] }: Release, plan: Plan<Sent>): string | undefined {
  if (!plan.objects.some(({ run }) => run?.verdict)) return undefined;
  const held = plan.objects.flatMap(({ before, after }) => [before, after]);
  return describeGuards(cluster, namespacesOf(plan), [...live, ...held]);
}

const SURROUNDINGS = [
  'namespaces',
  'limitranges',
  'resourcequotas',
  'serviceaccounts',
  'priorityclasses',
  'runtimeclasses',
  'storageclasses',
  'ingressclasses',
  'validatingadmissionpolicies',
  'validatingadmissionpolicybindings',
  'validatingwebhookconfigurations',
  'mutatingwebhookconfigurations',
];

/** The one command that prints what bears on a write to these namespaces. It takes one of them, or all. */
export function surroundingsCommand([only, ...others]: readonly string[] = []): string {
  const scope = only && others.length === 0 ? `--namespace=${posixWord(only)}` : '--all-namespaces';
  return `kubectl get ${SURROUNDINGS.join(',')} ${scope} -o yaml`;
}
