export type { KindModel, ServedType } from '../kinds/model.ts';
export { Cluster } from './cluster.ts';
export type { Coverage, PartialCoverage, Scope as ObjectScope, Selection } from './coverage.ts';
export type { Parts } from './parts.ts';
export type { MeasuredTable } from '../validation/measured.ts';
export { KUBERNETES_VERSIONS, minorVersion, type KubernetesVersion } from './versions.ts';
