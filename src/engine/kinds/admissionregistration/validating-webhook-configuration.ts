import type { KindModel } from '../model.ts';
import { WEBHOOK_CONFIGURATION } from '../shared/webhooks.ts';

export const model: KindModel = WEBHOOK_CONFIGURATION;
