import { checkUnchanged } from '../../validation/checks.ts';
import { checkTemplateMetadata } from '../../validation/metadata.ts';
import type { KindModel } from '../model.ts';
import { checkDeviceClaim, DEVICE_CLAIM_DEFAULTS, gatedClaimFields } from '../shared/device-claims.ts';
import { withoutGated } from '../shared/gates.ts';

export const model: KindModel = {
  defaults: DEVICE_CLAIM_DEFAULTS,
  validate(write) {
    const spec = write.root.at('spec');
    checkUnchanged(spec);
    checkTemplateMetadata(spec.at('metadata'));
    checkDeviceClaim(write, spec.at('spec', 'devices'));
  },
  prepare: (template, old) => withoutGated(template, old, ...gatedClaimFields('spec.spec')),
  rechecksName: true,
};
