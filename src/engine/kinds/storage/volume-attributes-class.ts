import type { KindModel } from '../model.ts';
import { checkParameters, checkProvisioner, forbidUpdates } from '../shared/storage.ts';

export const model: KindModel = {
  validate({ root }) {
    checkProvisioner(root.at('driverName'));

    checkParameters(root.at('parameters'));
    forbidUpdates(root, 'driverName', 'parameters');
  },
  rechecksName: true,
};
