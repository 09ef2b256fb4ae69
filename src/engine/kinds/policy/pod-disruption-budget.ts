import { checkAtLeast, checkFormat } from '../../validation/checks.ts';
import { checkConditions } from '../../validation/conditions.ts';
import type { Field } from '../../validation/field.ts';
import { patterned } from '../../validation/formats.ts';
import { checkLabelSelector } from '../../validation/selectors.ts';
import type { KindModel } from '../model.ts';

const percentage = patterned(
  "a valid percent string must be a numeric string followed by an ending '%'",
  '[0-9]+%',
  ['1%', '93%'],
);

function checkShare(share: Field): void {
  if (typeof share.value !== 'string') checkAtLeast(share, 0);
  else if (checkFormat(share, percentage) && Number.parseInt(share.text) > 100)
    share.invalid('must not be greater than 100%');
}

export const model: KindModel = {
  validate({ root }) {
    const spec = root.at('spec');
    const shares = [spec.at('minAvailable'), spec.at('maxUnavailable')];
    if (shares.every(({ isSet }) => isSet))
      spec.invalid('minAvailable and maxUnavailable cannot be both set').rivals = shares.map(
        ({ address }) => address,
      );
    shares.forEach(checkShare);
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
