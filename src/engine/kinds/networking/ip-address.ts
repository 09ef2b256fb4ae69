import { checkUnchanged } from '../../validation/checks.ts';
import type { KindModel } from '../model.ts';

export const model: KindModel = {
  validate: ({ root }) => checkUnchanged(root.at('spec', 'parentRef')),
  rechecksName: true,
};
