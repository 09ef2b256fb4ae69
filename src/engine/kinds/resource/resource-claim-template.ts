import { checkUnchanged } from '../../validation/checks.ts';
import { checkTemplateMetadata } from '../../validation/metadata.ts';
import type { KindModel } from '../model.ts';
import { checkDeviceClaim, DEVICE_CLAIM_DEFAULTS, gatedClaimFields } from './rules/claims.ts';
import { withoutGated } from '../shared/gates.ts';

export const model: KindModel = {
  defaults: DEVICE_CLAIM_DEFAULTS,
  validate({ root }) {
    const spec = root.at('spec');
    checkUnchanged(spec);
    checkTemplateMetadata(spec.at('metadata'));
    checkDeviceClaim(spec.at('spec', 'devices'));
  },
  prepare: (template, old, at) => withoutGated(template, old, gatedClaimFields('spec.spec'), at),
  rechecksName: true,
};
