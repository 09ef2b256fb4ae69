import { withLock, type Sender } from './sender.ts';
import type { PatchStep } from './step.ts';
import { createJsonPatch } from '../json-patch/create.ts';
import { createMergePatch } from '../merge-patch/create.ts';
import { createStrategicPatch } from '../strategic/patch.ts';
import { attempt, PatchError } from '../value/patch-error.ts';

/** A sender of one patch, made from Original and Modified with no look at Live. */
const twoWaySender = (
  action: PatchStep['action'],
  diff: NonNullable<Sender<PatchStep>['diff']>,
): Sender<PatchStep> => ({
  patchType: () => action,
  diff,
  stepFor: ({ original = {}, modified, patch, version, manager, subresource }, { type }, trace) => ({
    action,
    manager,
    patch: patch ?? withLock(diff({ original, modified, live: original }, type, trace), version),
    subresource,
  }),
  send: (connection, { manager, patch, subresource }) =>
    void connection.send({ verb: action, manager, body: patch, subresource }),
});

export const jsonPatch = twoWaySender('json-patch', ({ original, modified }, _type, trace) =>
  createJsonPatch(original, modified, { trace }),
);

export const mergePatch = twoWaySender('merge-patch', ({ original, modified }, _type, trace) =>
  createMergePatch(original, modified, { trace }),
);

export const strategicMergePatch = twoWaySender(
  'strategic-merge-patch',
  ({ original, modified }, type, trace) => {
    const patch = attempt(() => createStrategicPatch(original, modified, type?.schema ?? {}, { trace }));
    if (!(patch instanceof PatchError)) return patch;
    // The server refuses a custom kind's patch unread, so a field with no schema is not the fault to report.
    if (type?.origin === 'built-in' || patch.code !== 'unknown-field') throw patch;
    return createMergePatch(original, modified);
  },
);
