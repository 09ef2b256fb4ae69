import { compareText } from '../../value/go-text.ts';
import { stringAt } from '../../value/path.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, byKind, INSTALL_ORDER } from '../tools/metadata.ts';
import type { Member, Rollout, Tool } from '../tools/tool.ts';
import { eventsOf, isHook } from './hooks.ts';
import { isStamped, namespaceShownBy, releaseOf } from './stamp.ts';
import { upgrade, wasPatched } from './upgrade.ts';

const STAGES = { before: 0, objects: 1, deletions: 2, after: 3 };
const WEBHOOKS = ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'];

const weightOf = ({ modified }: Member) => Number(annotationOf(modified, 'helm.sh/hook-weight')) || 0;

function stageOf({ modified }: Member): number[] {
  if (!modified) return [STAGES.deletions];
  if (!isHook(modified)) return [STAGES.objects];
  return [eventsOf(modified).includes('pre-upgrade') ? STAGES.before : STAGES.after];
}

function whyKept({ original, live }: Member): string | undefined {
  if (!original) return 'Original does not have it, so it is no part of the release.';
  if (isHook(original)) return 'It is a hook, and so no part of the release.';
  return annotationOf(live, 'helm.sh/resource-policy') === 'keep'
    ? 'In Live it has `helm.sh/resource-policy: keep`.'
    : undefined;
}

function rollout(options: SendOptions, members: readonly Member[], version: 3 | 4): Rollout {
  const deployed = members.flatMap(({ original, live }) =>
    original && live && !isHook(original) ? [live] : [],
  );
  const known =
    deployed.length > 0
      ? deployed
      : members.flatMap(({ modified, live }) => (modified && live ? [live] : []));
  const namespace = members
    .map(({ modified }) => stringAt(modified, ['metadata', 'namespace']))
    .find(Boolean);
  const inOrder = byKind(version === 4 ? [...INSTALL_ORDER, ...WEBHOOKS] : INSTALL_ORDER);
  return {
    options: {
      ...options,
      ...releaseOf(options, known.find(isStamped), namespace ?? ''),
      serverSide: options.serverSide ?? (known.some(wasPatched) ? false : undefined),
    },
    stageOf,
    compare: (a, b) =>
      (isHook(a.modified) && (weightOf(a) - weightOf(b) || compareText(a.name, b.name))) || inOrder(a, b),
    reachOf({ modified, live, isUnserved }, remarks) {
      if (isUnserved || remarks.some(({ code }) => code === 'not-owned')) return 'everything';
      return live && !isHook(modified) ? 'later-stages' : 'rest-of-stage';
    },
    whyKept,
  };
}

const helm = (version: 3 | 4): Tool => ({
  send: (connection, step) => upgrade(connection, step, version),
  namespaceShownBy,
  rollout: (options, members) => rollout(options, members, version),
});

export const helm3Tool = helm(3);
export const helm4Tool = helm(4);
