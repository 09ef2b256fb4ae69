import { fillingPointers } from '../../decode/fill.ts';
import { checkAtLeast, checkOneOf, checkUnchanged, leaveUnread, repeatsIn } from '../../validation/checks.ts';
import type { Field } from '../../validation/field.ts';
import type { KindModel } from '../model.ts';
import { withoutGated } from '../shared/gates.ts';

function checkTokenRequests(requests: Field[]): void {
  const repeated = repeatsIn(requests, (request) => request.at('audience').text);
  repeated.forEach(leaveUnread);
  for (const request of requests) {
    const seconds = request.at('expirationSeconds');
    if (repeated.includes(request)) request.at('audience').duplicate();
    else {
      checkAtLeast(seconds, 600, 'may not specify a duration less than 10 minutes');
      if ((seconds.number ?? 0) > 2 ** 32)
        seconds.invalid('may not specify a duration larger than 2^32 seconds');
    }
  }
}

export const model: KindModel = {
  defaults: {
    'storage.v1.CSIDriverSpec': fillingPointers({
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
    for (const mode of modes.items()) checkOneOf(mode.calledAs(modes), ['Persistent', 'Ephemeral']);
    checkOneOf(spec.at('fsGroupPolicy'), ['File', 'None', 'ReadWriteOnceWithFSType']);
    checkTokenRequests(spec.at('tokenRequests').items());
    checkUnchanged(spec.at('attachRequired').calledAs(spec, 'attachedRequired'));
    checkUnchanged(modes);
  },
  prepare: (driver, old) => withoutGated(driver, old, 'spec.nodeAllocatableUpdatePeriodSeconds'),
  generationFollows: [['spec']],
  startsUncounted: true,
  updateNeedsVersion: true,
};
