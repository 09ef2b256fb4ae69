export * from './internal.ts';
export { compareStrategies, runCase, type Case } from './library/cases.ts';
export { createCluster } from './library/clusters.ts';
export { reviewWebhook, twoManagers, type WebhookCase } from './library/operators.ts';
export { asReported, runTimeline, stepAsRun, targetOf, type Timeline } from './library/timelines.ts';
