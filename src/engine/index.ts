export * from './internal.ts';
export { compareStrategies, runCase, type Case, type CaseOutcome } from './library/cases.ts';
export { createCluster } from './library/clusters.ts';
export { reviewWebhook, twoManagers, type WebhookCase } from './library/operators.ts';
export { planRelease, type Release } from './library/releases.ts';
export { asReported, runTimeline, stepAsRun, targetOf, type Timeline } from './library/timelines.ts';
export {
  applyFields,
  applyJsonPatch,
  applyMergePatch,
  applyOverlay,
  applyStrategicPatch,
  createJsonPatch,
  createMergePatch,
  createStrategicPatch,
  createThreeWayMergePatch,
  createThreeWayStrategicPatch,
  formatDocument,
  parseDocuments,
  updateFields,
} from './library/patches.ts';
