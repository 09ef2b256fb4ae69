import { need } from '../../validation/checks.ts';
import type { KindModel } from '../model.ts';
import { checkParameters, checkProvisioner, forbidUpdates } from '../shared/storage.ts';

export const model: KindModel = {
  validate({ root }) {
    checkProvisioner(root.at('driverName'));
    need(root.at('parameters'), 'must contain at least one key/value pair');
    checkParameters(root.at('parameters'));
    forbidUpdates(root, 'driverName', 'parameters');
  },
  rechecksName: true,
};
