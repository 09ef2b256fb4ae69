export { summarizeOwners, type Holding } from './summary.ts';
export { canFold, handOver, type Handover } from './handover.ts';
