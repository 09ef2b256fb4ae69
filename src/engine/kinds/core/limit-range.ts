import type { KindModel } from '../model.ts';

export const model: KindModel = {
  createsOnUpdate: true,
};
