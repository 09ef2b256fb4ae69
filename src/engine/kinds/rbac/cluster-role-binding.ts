import type { KindModel } from '../model.ts';
import { BINDING_DEFAULTS, validateBinding } from '../shared/roles.ts';

export const model: KindModel = {
  defaults: BINDING_DEFAULTS,
  validate: validateBinding,
  createsOnUpdate: true,
};
