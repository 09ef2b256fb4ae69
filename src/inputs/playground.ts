import * as v from 'valibot';
import { KUBERNETES_VERSIONS, sendersOn } from '../engine/internal.ts';
import { SUBRESOURCES, toolOptions } from './sending.ts';

export const STRATEGY_IDS = sendersOn('strategies');

export const TASK_IDS = ['deploy', 'refused', 'leftover', 'owners', 'patch'] as const;

export const PANE_NAMES: Record<string, string> = {
  original: 'Original',
  modified: 'Modified',
  live: 'Live',
  patch: 'Patch',
  crd: 'Cluster',
};

export const text = v.optional(v.string(), '');
/** Which of the documents in a pane is used. */
export const pick = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);
export const format = v.optional(v.picklist(['yaml', 'json']), 'yaml');
/** How much of the stored object the Result shows. */
export const detail = v.optional(v.picklist(['changes', 'whole', 'managed-fields']), 'changes');

const options = v.object({
  ...toolOptions,
  manager: v.optional(v.string()),
  context: v.optional(v.string()),
  force: v.optional(v.boolean()),
  sender: v.optional(v.picklist(['kubectl', 'client'])),
  subresource: v.optional(v.picklist(SUBRESOURCES)),
  lock: v.optional(v.boolean()),
  mergeOnly: v.optional(v.boolean()),
  kubernetesVersion: v.optional(v.picklist(KUBERNETES_VERSIONS)),
  literalOwners: v.optional(v.boolean()),
  goesByAnnotation: v.optional(v.boolean()),
  kind: v.optional(v.object({ apiVersion: v.string(), kind: v.string() })),
  command: v.optional(
    v.partial(
      v.object({
        resource: v.string(),
        name: v.string(),
        namespace: v.string(),
        context: v.string(),
        dryRun: v.picklist(['client', 'server']),
        leftOut: v.string(),
      }),
    ),
  ),
});

const sentAs = v.object({
  strategy: v.picklist(STRATEGY_IDS),
  ...v.pick(options, ['manager', 'force', 'sender', 'subresource']).entries,
});

const handover = v.variant('way', [
  v.object({ way: v.picklist(['forget', 'empty']), from: pick }),
  v.object({ way: v.literal('fold'), from: pick, into: pick }),
]);

export const playgroundInputs = v.object({
  original: text,
  modified: text,
  live: text,
  crd: text,
  /** An error that a write got, less the objects that it quotes. */
  evidence: text,
  /** A patch of the user's own; `null` while it is generated. */
  patch: v.optional(v.nullable(v.string()), null),
  /** Among many objects, the one that the patch is for; and how it is sent, if not as the sender sends patches. */
  patchTarget: v.optional(v.object({ key: v.optional(v.string()), sentAs: v.optional(sentAs) })),
  strategy: v.optional(v.picklist(sendersOn('strategies', 'more', 'overlays')), 'strategic-merge-patch'),
  picks: v.optional(v.object({ original: pick, modified: pick, live: pick }), {}),
  options: v.optional(options, {}),
  /** Among many objects, the one on screen: `Deployment web`, or empty for the worst. Absent, `picks` decide. */
  chosen: v.optional(v.string()),
  /** Of a dropped tree, the folder that is built. Absent, it is the first that no other builds on. */
  overlay: v.optional(v.string()),
  format,
  detail,
  tab: v.optional(v.picklist(['findings', 'command', 'compare', 'timings', 'export']), 'findings'),
  /** In Command: whether what Modified leaves out is removed. `null` takes the likelier. */
  reading: v.optional(v.nullable(v.picklist(['copy', 'fragment'])), null),
  /** In Owners: what becomes of one manager. */
  handover: v.optional(v.nullable(handover), null),
  /** In Export: the form's id. `null` takes the first that fits. */
  exportAs: v.optional(v.nullable(v.string()), null),
  /** What the user came to do, which decides the panes that wait for a paste. */
  task: v.optional(v.nullable(v.picklist(TASK_IDS)), null),
});

export type PlaygroundInputs = v.InferOutput<typeof playgroundInputs>;

export const playground = (given: v.InferInput<typeof playgroundInputs> = {}): PlaygroundInputs =>
  v.parse(playgroundInputs, { chosen: '', ...given });
