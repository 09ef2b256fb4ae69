export { runCase } from './run.ts';
export { stepAsRun } from './steps.ts';
export { essence } from './versions.ts';
export { workloadsFor, type Workload } from './workloads.ts';
export type * from './types.ts';
export { ownersCommand } from './notes.ts';
