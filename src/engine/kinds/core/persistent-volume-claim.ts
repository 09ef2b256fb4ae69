import type { KindModel } from '../model.ts';
import { CLAIM_DEFAULTS } from '../shared/claim-defaults.ts';

export const model: KindModel = {
  defaults: CLAIM_DEFAULTS,
};
