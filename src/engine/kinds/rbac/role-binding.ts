import type { KindModel } from '../model.ts';
import { defaultBinding, validateBinding } from '../shared/roles.ts';

export const model: KindModel = {
  defaults: { 'rbac.v1.RoleBinding': defaultBinding },
  validate: validateBinding,
  createsOnUpdate: true,
};
