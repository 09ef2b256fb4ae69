import type { KindModel } from '../model.ts';
import { validateEvent } from '../shared/events.ts';

export const model: KindModel = { validate: validateEvent, createsOnUpdate: true, ignoresPropagation: true };
