import type { KindModel } from '../model.ts';
import { validateRole } from '../shared/roles.ts';

export const model: KindModel = {
  validate: validateRole,
  createsOnUpdate: true,
};
