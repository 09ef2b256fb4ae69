import { compareText } from '../../value/go-text.ts';
import type { SendOptions } from '../step.ts';
import { byKind, labelOf } from '../tools/metadata.ts';
import type { Member, Rollout, Tool } from '../tools/tool.ts';
import { reconcile } from './reconcile.ts';
import { markOf, PREFIX, settingsOf } from './settings.ts';

const DEFINITIONS = ['CustomResourceDefinition', 'Namespace', 'ClusterRole'];
const inOrder = byKind([
  ...DEFINITIONS,
  ...'ClusterRoleBinding ResourceQuota ServiceAccount Role RoleBinding ConfigMap Secret Service LimitRange'.split(
    ' ',
  ),
  ...'Deployment StatefulSet CronJob PodDisruptionBudget'.split(' '),
]);

function stageOf({ kind, modified }: Member): number[] {
  if (!modified) return [3];
  return [DEFINITIONS.includes(kind) ? 0 : kind.endsWith('Class') ? 1 : 2];
}

function rollout(options: SendOptions, members: readonly Member[]): Rollout {
  const settings = settingsOf(options);
  const name =
    settings.name ??
    members.map(({ modified, live }) => modified && labelOf(live, `${PREFIX}/name`)).find(Boolean);
  const hasInventory = members.some(({ original }) => original);
  return {
    options: { ...options, release: name },
    stageOf,
    compare: (a, b) => inOrder(a, b) || compareText(a.name, b.name),
    reachOf: () => 'own-stage',
    whyKept({ original, live }) {
      const [owner, namespace] = [labelOf(live, `${PREFIX}/name`), labelOf(live, `${PREFIX}/namespace`)];
      if (hasInventory && !original) return 'Original does not have it, so it is not in the inventory.';
      if (
        !owner ||
        !namespace ||
        owner !== (name ?? owner) ||
        namespace !== (settings.namespace ?? namespace)
      )
        return 'It does not bear the two labels of this Kustomization.';
      const mark = markOf(['prune: disabled', 'reconcile: disabled', 'ssa: Ignore'], live);
      if (mark) return `It is marked \`${PREFIX}/${mark}\`.`;
      return settings.prune ? undefined : '`spec.prune` is off.';
    },
  };
}

export const fluxTool: Tool = {
  send: reconcile,
  namespaceIn: (options) => settingsOf(options).targetNamespace,
  rollout,
};
