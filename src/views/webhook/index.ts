export { OPENING as opening } from './examples.ts';
export { Webhook as View } from './Webhook.tsx';
