import { structsIn } from '../../decode/fill.ts';
import type { JsonObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  // It has no rule of its own beyond those of its metadata.
  validate() {},
  prepare: (account) =>
    account['secrets']
      ? {
          ...account,
          secrets: structsIn(account['secrets']).map(({ name }): JsonObject => (name ? { name } : {})),
        }
      : account,
};
