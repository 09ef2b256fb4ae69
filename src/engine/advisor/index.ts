export { checkMarkers, type MarkerFinding } from './check.ts';
export { keyCandidates } from './keys.ts';
export { kubebuilderMarkers, upjetConfiguration } from './marker-code.ts';
export { describeMarking, withMarkings, type FieldMarking, type Marking } from './markings.ts';
export { findNode, storageVersionOf } from './nodes.ts';
export { deriveCrd, type ListCounts } from './terraform.ts';
export { readProviderSchema, type TerraformResource } from './terraform-schema.ts';
export { exploreSchema, type TreeRow } from './tree.ts';
export { effectOnOwners, twoManagers, type Trial } from './what-if.ts';
