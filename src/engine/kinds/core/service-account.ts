import { structsIn } from '../../decode/fill.ts';
import type { JsonObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';
import { remarkIf } from '../../validation/checks.ts';

const ENFORCE = 'kubernetes.io/enforce-mountable-secrets';

export const model: KindModel = {
  // It has no rule of its own beyond those of its metadata.
  validate() {},
  warn({ root }) {
    const annotation = root.at('metadata', 'annotations').key(ENFORCE);
    return remarkIf(
      annotation.isSet && annotation.old === undefined,
      annotation,
      'deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets',
    );
  },
  prepare: (account) =>
    account['secrets']
      ? {
          ...account,
          secrets: structsIn(account['secrets']).map(({ name }): JsonObject => (name ? { name } : {})),
        }
      : account,
  rechecksName: true,
};
