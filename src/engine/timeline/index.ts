export { runTimeline } from './run.ts';
export { targetOf } from './subject.ts';
export { isRefused } from './types.ts';
export type { Exchange, Outcome, SentRequest, StepResult, Timeline, TimelineOptions } from './types.ts';
