export { takeCensus, type Census, type Holding } from './census.ts';
export { canFold, handOver, type Handover } from './handover.ts';
