import type { KindModel } from '../model.ts';
import { frozenWhenImmutable } from '../shared/frozen.ts';

export const model: KindModel = {
  validate: frozenWhenImmutable('data', 'binaryData'),
};
