export type { KindModel, ServedType } from '../kinds/model.ts';
export { Cluster } from './cluster.ts';
export type { Parts } from './parts.ts';
export type { MeasuredTable } from '../validation/measured.ts';
