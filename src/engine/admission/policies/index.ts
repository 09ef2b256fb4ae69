export { enforceBindings } from './bindings.ts';
export { nameWebhooks } from './webhooks.ts';
