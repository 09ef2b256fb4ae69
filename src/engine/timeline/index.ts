export { runTimeline } from './run.ts';
export { targetOf } from './subject.ts';
export { isRefused } from './types.ts';
export type {
  Exchange,
  ObservedStep,
  Outcome,
  SentRequest,
  StepResult,
  Timeline,
  TimelineOptions,
  TimelineStep,
} from './types.ts';
