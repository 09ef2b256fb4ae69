import { filling } from '../../decode/fill.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  defaults: {
    'core.v1.NamespaceStatus': filling({ phase: 'Active' }),
  },
};
