import { compareText } from '../../value/go-text.ts';
import type { SendOptions } from '../step.ts';
import { annotationOf, byKind, INSTALL_ORDER, labelOf, listedIn } from '../tools/metadata.ts';
import type { Member, Rollout, Tool } from '../tools/tool.ts';
import { COMPARE_OPTIONS, flagOf, settingsOf } from './settings.ts';
import { applicationOf, INSTANCE, phasesOf, sync } from './sync.ts';

const inOrder = byKind(INSTALL_ORDER);

function rollout(options: SendOptions, members: readonly Member[]): Rollout {
  const settings = settingsOf(options);
  const tracking = members.map(({ modified, live }) => modified && applicationOf(live)).find(Boolean);
  const application = settings.application ?? tracking?.split('_').at(-1);
  return {
    options: { ...options, release: application },
    stageOf({ modified, live, original }) {
      const object = modified ?? live ?? original;
      const phases = phasesOf(modified);
      const phase = phases.includes('PreSync') ? 0 : phases.includes('PostSync') ? 2 : 1;
      const wave =
        Number(
          annotationOf(object, 'argocd.argoproj.io/sync-wave') ?? annotationOf(object, 'helm.sh/hook-weight'),
        ) || 0;
      if (modified) return [phase, wave, 1];
      return [phase, flagOf('PruneLast', settings, object) === 'true' ? Number.MAX_SAFE_INTEGER : wave, 0];
    },
    compare: (a, b) => inOrder(a, b) || compareText(a.name, b.name),
    reachOf: () => 'later-stages',
    whyKept({ original, live }) {
      const tracker = applicationOf(live);
      const owner = (tracker ?? labelOf(live, INSTANCE))?.split('_').at(-1);
      if (!owner)
        return `Argo CD prunes only what it tracks, and in Live this has no tracking annotation and no \`${INSTANCE}\` label.`;
      // Charts set the label too, so by itself it does not show that the object was ever in Git.
      if ((application && owner !== application) || (!tracker && !original))
        return 'This application does not track it.';
      if (phasesOf(live).length > 0) return 'It is a hook, and hooks are not pruned.';
      const status = listedIn(live, COMPARE_OPTIONS).includes('IgnoreExtraneous')
        ? '`IgnoreExtraneous` spares the status of the application.'
        : 'It stays OutOfSync.';
      const flag = flagOf('Prune', settings, live);
      if (flag === 'false' || flag === 'confirm') return `It has \`Prune=${flag}\`. ${status}`;
      return settings.prune ? undefined : `Pruning is off. ${status}`;
    },
  };
}

export const argoTool: Tool = {
  send: sync,
  namespaceIn: (options) => settingsOf(options).namespace,
  rollout,
};
