export { compareStrategies } from './compare.ts';
export { describeDirectives, patchSources } from './directives.ts';
export { FINDING_CODES } from './findings/diagnose.ts';
export { explainCase, listFindings } from './findings/explain.ts';
export { linkPlace } from './links.ts';
export type * from './types.ts';
export { findDivergence } from './naive.ts';
export { ownershipHistory } from './ownership-history.ts';
