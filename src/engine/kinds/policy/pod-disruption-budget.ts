import { checkAtLeast } from '../../validation/checks.ts';
import { checkConditions } from '../../validation/conditions.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';
import { checkShare } from '../shared/shares.ts';

export const model: KindModel = {
  validate({ root }) {
    const spec = root.at('spec');
    const shares = [spec.at('minAvailable'), spec.at('maxUnavailable')];
    if (shares.every(({ isSet }) => isSet))
      spec.clashes('minAvailable and maxUnavailable cannot be both set', shares);
    for (const share of shares) checkShare(share);
    checkLabelSelector(spec.at('selector'));
  },
  validateStatus({ root }) {
    checkConditions(root.at('status', 'conditions'));
    for (const name of ['disruptionsAllowed', 'currentHealthy', 'desiredHealthy', 'expectedPods'])
      checkAtLeast(root.at('status', name), 0);
  },
  generationFollows: [['spec']],
  updateNeedsVersion: true,
};
