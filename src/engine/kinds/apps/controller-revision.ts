import { checkUnchanged, need } from '../../validation/checks.ts';
import { dnsSubdomain } from '../../validation/formats.ts';
import { checkNamePrefix } from '../../validation/metadata.ts';
import { isObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  validate({ root, old }) {
    const data = root.at('data');
    if (old) checkNamePrefix(root, dnsSubdomain);
    else if (need(data, 'data is mandatory') && !isObject(data.value))
      data.required('data must be a valid JSON object');
    checkUnchanged(data);
  },
};
