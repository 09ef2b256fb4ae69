import type { KindModel } from '../model.ts';
import { checkDeviceConfiguration, checkDeviceSelectors } from '../shared/devices.ts';
import { withoutGated } from '../shared/gates.ts';

export const model: KindModel = {
  validate(write) {
    checkDeviceSelectors(write, write.root.at('spec', 'selectors'));
    write.root.at('spec', 'config').items().forEach(checkDeviceConfiguration);
  },
  prepare: (object, old) => withoutGated(object, old, 'spec.extendedResourceName'),
  generationFollows: [['spec']],
  rechecksName: true,
};
