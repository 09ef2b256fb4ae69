import * as v from 'valibot';
import { sendersOn } from '../engine/internal.ts';
import { toolOptions } from './sending.ts';

export const STRATEGY_IDS = sendersOn('strategies');

export const TASK_IDS = ['deploy', 'refused', 'leftover', 'owners', 'patch'] as const;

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
  subresource: v.optional(v.picklist(['status', 'scale', 'resize', 'ephemeralcontainers'])),
  lock: v.optional(v.boolean()),
  mergeOnly: v.optional(v.boolean()),
  literalOwners: v.optional(v.boolean()),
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

export const playgroundInputs = v.object({
  original: text,
  modified: text,
  live: text,
  crd: text,
  /** A patch of the user's own; `null` while it is generated. */
  patch: v.optional(v.nullable(v.string()), null),
  strategy: v.optional(v.picklist(sendersOn('strategies', 'more', 'overlays')), 'strategic-merge-patch'),
  picks: v.optional(v.object({ original: pick, modified: pick, live: pick }), {}),
  options: v.optional(options, {}),
  /** Among many objects, the one on screen: `Deployment web`, or empty for the worst. Absent, `picks` decide. */
  chosen: v.optional(v.string()),
  format,
  detail,
  tab: v.optional(v.picklist(['findings', 'command', 'compare', 'timings', 'export']), 'findings'),
  /** What the user came to do, which decides the panes that wait for a paste. */
  task: v.optional(v.nullable(v.picklist(TASK_IDS)), null),
});

export type PlaygroundInputs = v.InferOutput<typeof playgroundInputs>;

export const playground = (given: v.InferInput<typeof playgroundInputs> = {}): PlaygroundInputs =>
  v.parse(playgroundInputs, { chosen: '', ...given });
