import { checkLabelSelector, isUsableSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { validateRules } from './rules/roles.ts';

export const model: KindModel = {
  validate(write) {
    validateRules(write);
    for (const selector of write.root.itemsAt('aggregationRule', 'clusterRoleSelectors')) {
      checkLabelSelector(selector);
      if (!isUsableSelector(selector.value)) selector.invalid('invalid label selector.', null);
    }
  },
  createsOnUpdate: true,
};
