import { filling } from '../../decode/fill.ts';
import { checkUnchanged, leaveUnread, repeatsIn } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';

function checkTokenRequests(requests: Field[]): void {
  for (const request of repeatsIn(requests, (each) => each.at('audience').text)) {
    request.at('audience').duplicate();
    leaveUnread(request);
  }
  for (const seconds of requests.map((request) => request.at('expirationSeconds')))
    if ((seconds.number ?? 0) > 2 ** 32)
      seconds.invalid('may not specify a duration larger than 2^32 seconds');
}

export const model: KindModel = {
  defaults: {
    'storage.v1.CSIDriverSpec': filling({
      attachRequired: true,
      podInfoOnMount: false,
      volumeLifecycleModes: ['Persistent'],
      storageCapacity: false,
      fsGroupPolicy: 'ReadWriteOnceWithFSType',
      requiresRepublish: false,
      seLinuxMount: false,
    }),
  },
  validate({ root }) {
    const spec = root.at('spec');
    const modes = spec.at('volumeLifecycleModes');

    checkTokenRequests(spec.itemsAt('tokenRequests'));
    checkUnchanged(spec.at('attachRequired').calledAs(spec, 'attachedRequired'));
    checkUnchanged(modes);
  },
  prepare: (driver, old, at) => withoutGated(driver, old, ['spec.nodeAllocatableUpdatePeriodSeconds'], at),
  generationFollows: [['spec']],
  startsUncounted: true,
  updateNeedsVersion: true,
};
