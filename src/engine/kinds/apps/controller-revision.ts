import { checkUnchanged, need } from '../../validation/checks.ts';
import { isObject } from '../../value/json.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  rechecksName: true,
  validate({ root, old }) {
    const data = root.at('data');
    if (!old && need(data, 'data is mandatory') && !isObject(data.value))
      data.required('data must be a valid JSON object');
    checkUnchanged(data);
  },
};
