import type { KindModel } from '../model.ts';
import { POD_DEFAULTS } from '../shared/pod-defaults.ts';

export const model: KindModel = {
  defaults: POD_DEFAULTS,
};
