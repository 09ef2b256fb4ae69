import type { KindModel } from '../model.ts';
import { validateRules } from './rules/roles.ts';

export const model: KindModel = { validate: validateRules, createsOnUpdate: true };
