import { withLock } from './lock.ts';
import type { About, Sender } from './sender.ts';
import type { PatchStep } from './step.ts';

/** A sender of one patch, made from Original and Modified with no look at Live. */
export const twoWaySender = (
  action: PatchStep['action'],
  about: Pick<About, 'label' | 'caption' | 'schemaless'>,
  diff: NonNullable<Sender<PatchStep>['diff']>,
): Sender<PatchStep> => ({
  about: {
    ...about,
    shelf: 'strategies',
    options: ['manager', 'subresource', 'lock'],
    manager: 'kubectl-patch',
    takes: 'patch',
    declarative: false,
  },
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
