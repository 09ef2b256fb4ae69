import { need } from '../../validation/checks.ts';
import { checkLabelSelector, isUsableSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { validateRules } from '../shared/roles.ts';

export const model: KindModel = {
  validate(write) {
    validateRules(write);
    const aggregation = write.root.at('aggregationRule');
    const selectors = aggregation.at('clusterRoleSelectors');
    if (aggregation.isSet)
      need(selectors, 'at least one clusterRoleSelector required if aggregationRule is non-nil');
    for (const selector of selectors.items()) {
      checkLabelSelector(selector);
      if (!isUsableSelector(selector.value)) selector.invalid('invalid label selector.', null);
    }
  },
  createsOnUpdate: true,
};
