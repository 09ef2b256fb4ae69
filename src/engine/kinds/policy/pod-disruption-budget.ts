import type { KindModel } from '../model.ts';

export const model: KindModel = {
  generationFollows: [['spec']],
};
