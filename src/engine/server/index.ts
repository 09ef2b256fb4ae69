export { isFromCluster } from './from-cluster.ts';
export { LAST_APPLIED, LAST_APPLIED_PATH, lastAppliedOf } from './managers/last-applied.ts';
export { ownersOf, type Owner } from './managers/owners.ts';
export { CONTENT_TYPES, objectPath, SUBRESOURCES, type PatchType, type Subresource } from './request.ts';
export type { Fault } from '../validation/faults.ts';
export { withSurroundings, type Surroundings } from './hold.ts';
export { matchesLabels } from '../validation/selectors.ts';
export { isAddedByAdmission } from '../admission/added.ts';
