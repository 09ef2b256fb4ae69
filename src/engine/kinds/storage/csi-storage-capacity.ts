import { checkUnchanged } from '../../validation/checks.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { checkAmount } from '../../pods/resources.ts';

export const model: KindModel = {
  validate({ root }) {
    checkLabelSelector(root.at('nodeTopology'));
    checkAmount(root.at('capacity'), 'storage');

    checkUnchanged(root.at('nodeTopology'));
    checkUnchanged(root.at('storageClassName'));
  },
  updateNeedsVersion: true,
};
