import { describeAssumptions, withListsOf } from '../crds/learned-lists.ts';
import { validateCustom, validateCustomStatus, warnOfFinalizers } from '../crds/validate.ts';
import { dnsSubdomain } from '../validation/formats.ts';
import type { KindModel } from './model.ts';

/** Every custom kind is stored alike. Its own rules are in its CRD. */
export const CUSTOM_RESOURCE: KindModel = {
  name: dnsSubdomain,
  generationFollows: [[]],
  validate: validateCustom,
  validateStatus: validateCustomStatus,
  warn: warnOfFinalizers,
  learnFrom: withListsOf,
  describeAssumptions,
};
