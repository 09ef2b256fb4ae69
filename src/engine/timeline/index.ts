export { runTimeline } from './run.ts';
export { targetOf } from './subject.ts';
export type { SentRequest, Step, StepResult, Timeline, TimelineOptions } from './types.ts';
