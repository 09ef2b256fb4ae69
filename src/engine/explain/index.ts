export { FINDING_CODES, type FindingCode } from './causes/index.ts';
export { compareStrategies } from './compare.ts';
export { describeDirectives, patchSources } from './directives.ts';
export { explainCase, listFindings, summarize } from './explain.ts';
export type * from './finding.ts';
export { linkPlace } from './links.ts';
export { findDivergence } from './naive.ts';
export { ownershipHistory } from './ownership-history.ts';
export type * from './types.ts';
