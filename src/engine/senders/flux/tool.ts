import { groupOf } from '../../schema/model.ts';
import { compareText } from '../../value/go-text.ts';
import { stringAt } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, byKind, hasOnlyGenerateName, labelOf } from '../tools/metadata.ts';
import {
  inStages,
  type Member,
  type Rollout,
  type Runner,
  type Situation,
  type Tool,
} from '../tools/tool.ts';
import { reconcile } from './reconcile.ts';
import { markOf, PREFIX, settingsOf, type Settings } from './settings.ts';
import { kustomizeRepeat, needsName, type Decided } from '../tools/decided.ts';
import { isEncrypted } from './sops.ts';

const NOT_IN_INVENTORY = 'Original does not have it, so it is not in the inventory.';
const DEFINITIONS = ['CustomResourceDefinition', 'Namespace', 'ClusterRole'];
const inOrder = byKind([
  ...DEFINITIONS,
  ...`ClusterClass RuntimeClass PriorityClass StorageClass VolumeSnapshotClass IngressClass GatewayClass
  ClusterRoleBinding ResourceQuota ServiceAccount Role RoleBinding ConfigMap Secret Service LimitRange Deployment
  StatefulSet CronJob PodDisruptionBudget * MutatingWebhookConfiguration ValidatingWebhookConfiguration`.split(
    /\s+/,
  ),
]);

/** What is pruned goes in the opposite order. */
function compare(a: Member, b: Member): number {
  const order =
    inOrder(a, b) ||
    compareText(groupOf(a.apiVersion), groupOf(b.apiVersion)) ||
    compareText(a.kind, b.kind) ||
    compareText(a.namespace ?? '', b.namespace ?? '') ||
    compareText(a.name, b.name);
  return a.modified ? order : -order;
}

function stageOf({ kind, modified }: Member): number[] {
  if (!modified) return [3];
  return [DEFINITIONS.includes(kind) ? 0 : kind.endsWith('Class') ? 1 : 2];
}

/** `force` deletes during the dry runs, so a refusal of another object may leave nothing in its place. */
function dryRun(runner: Runner, stage: readonly Member[]): void {
  const tried = stage.flatMap((member) => (member.modified ? [{ member, ...runner.check(member) }] : []));
  if (!tried.some(({ isRefused }) => isRefused)) return;
  for (const { member, isRefused, remarks } of tried)
    if (!isRefused && remarks.some(({ code }) => code === 'recreated'))
      runner.refuse(member, {
        code: 'recreated',
        title: 'It may be deleted, and not made again',
        message:
          'Its dry run is refused, so with `force` Flux deletes it at once. Another refusal then cancels the stage that would apply it anew.',
      });
  runner.stopIfRefused();
}

/** Each stage is tried whole, by dry runs, before any of it is applied. */
function run(runner: Runner, members: readonly Member[], settings: Settings): void {
  for (const member of members) if (buildFailureOf(member, settings)) runner.check(member);
  for (const stage of inStages(members, stageOf, compare)) {
    runner.stopIfRefused();
    dryRun(runner, stage);
    for (const member of stage) runner.send(member);
  }
}

/** What stops Flux before its first stage. */
function buildFailureOf({ kind, name, modified, repeats }: Member, settings: Settings): Decided['refusal'] {
  if (hasOnlyGenerateName(modified))
    return needsName(
      'kustomize build failed: missing metadata.name',
      'Flux can only apply an object that has one.',
    );
  if (repeats) return kustomizeRepeat('kustomize build failed', kind, name);
  const staysEncrypted = isEncrypted(modified) && settings.isWhole && !settings.decrypts;
  if (!staysEncrypted || annotationOf(modified, `${PREFIX}/decrypt`)?.toLowerCase() === 'disabled')
    return undefined;
  return {
    message: `${kind}/${name} is SOPS encrypted, configuring decryption is required for this secret to be reconciled`,
    cause: { message: 'The Kustomization has no `spec.decryption`.', address: ['sops'] },
  };
}

/** Flux has no default namespace. */
function missingNamespaceOf({ kind, name, namespace, modified }: Member): Decided['refusal'] {
  if (!namespace || !modified || stringAt(modified, ['metadata', 'namespace'])) return undefined;
  if (markOf(['reconcile: disabled', 'ssa: Ignore'], modified)) return undefined;
  return {
    message: `${kind}/${name} namespace not specified: the server could not find the requested resource`,
    cause: {
      message:
        'Flux has no default namespace. Name one in the manifest, or in `spec.targetNamespace`, for which the namespace option stands.',
      address: ['metadata'],
    },
  };
}

function whyKept({ live }: Member, settings: Settings): string | undefined {
  const bears = (label: 'name' | 'namespace') => {
    const own = labelOf(live, `${PREFIX}/${label}`);
    return own && own === (settings[label] ?? own);
  };
  if (!bears('name') || !bears('namespace')) return 'It does not bear the two labels of this Kustomization.';
  const mark = markOf(['prune: disabled', 'reconcile: disabled', 'ssa: Ignore'], live);
  if (mark) return `It is marked \`${PREFIX}/${mark}\`.`;
  return settings.prune ? undefined : '`spec.prune` is off.';
}

function rollout(options: SendOptions, members: readonly Member[], { isNamespaceGiven }: Situation): Rollout {
  const settings = settingsOf(options);
  const name =
    settings.name ??
    members.map(({ modified, live }) => modified && labelOf(live, `${PREFIX}/name`)).find(Boolean);
  const hasInventory = members.some(({ original }) => original);
  // If such an object is in Live or was deployed before, a Kustomization that was not pasted must be setting one.
  const wasPlaced = members.some(
    ({ namespace, original }) => namespace && original && !stringAt(original, ['metadata', 'namespace']),
  );
  const hasTarget = settings.isWhole
    ? settings.targetNamespace || isNamespaceGiven
    : options.namespace || wasPlaced;
  return {
    options: { ...options, release: name },
    decide: (member) => ({
      refusal: buildFailureOf(member, settings) ?? (hasTarget ? undefined : missingNamespaceOf(member)),
      skip: hasInventory && !member.original && !member.modified ? NOT_IN_INVENTORY : undefined,
    }),
    run: (runner) => run(runner, members, settings),
    whyKept: (member) => whyKept(member, { ...settings, name }),
  };
}

export const fluxTool: Tool = {
  source: "Flux's kustomize-controller 1.9",
  send: reconcile,
  namespaceIn: (options) => settingsOf(options).targetNamespace,
  heededManagers: () => ['kubectl'],
  rollout,
};
