import { checkUnchanged } from '../../validation/checks.ts';
import { isObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  validate({ root, old }) {
    const data = root.at('data');
    if (!old && data.isSet && !isObject(data.value)) data.required('data must be a valid JSON object');
    checkUnchanged(data);
  },
};
