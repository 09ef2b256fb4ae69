export { WEBHOOK_CONFIGURATION as model } from '../shared/webhooks.ts';
