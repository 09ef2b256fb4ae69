import { validateCustom, validateCustomStatus, warnOfFinalizers } from '../custom/validate.ts';
import type { KindModel } from './model.ts';

/** Every custom kind is stored alike. Its own rules are in its CRD. */
export const CUSTOM_RESOURCE: KindModel = {
  generationFollows: [[]],
  validate: validateCustom,
  validateStatus: validateCustomStatus,
  warn: warnOfFinalizers,
};
