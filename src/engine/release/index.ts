export { ReleaseMemo } from './memo.ts';
export { planOfRun } from './one-change.ts';
export { OVERLAY_CODES } from './overlay-findings.ts';
export { planRelease } from './plan.ts';
export { describeTotals, FATES, liveCommand, worstFirst } from './summary.ts';
export type * from './types.ts';
