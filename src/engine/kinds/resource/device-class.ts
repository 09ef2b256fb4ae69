import type { KindModel } from '../model.ts';
import { checkDeviceConfiguration, checkDeviceSelectors } from './rules/devices.ts';
import { withoutGated } from '../shared/gates.ts';

export const model: KindModel = {
  validate({ root }) {
    checkDeviceSelectors(root.at('spec', 'selectors'));
    root.itemsAt('spec', 'config').forEach(checkDeviceConfiguration);
  },
  prepare: (object, old, at) => withoutGated(object, old, ['spec.extendedResourceName'], at),
  generationFollows: [['spec']],
  rechecksName: true,
};
