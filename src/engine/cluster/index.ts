export { Cluster, type Parts } from './cluster.ts';
