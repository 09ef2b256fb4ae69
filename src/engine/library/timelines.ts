import { stepAsRun as explainableStep } from '../case/steps.ts';
import type { CaseRun } from '../case/types.ts';
import { runTimeline as play } from '../timeline/run.ts';
import {
  isRefused,
  type StepResult,
  type Timeline as Played,
  type TimelineOptions,
} from '../timeline/types.ts';
import { A_LIST, AN_OBJECT, readStep, requireThat } from './arguments.ts';
import { clusterOf, type WithCrds } from './clusters.ts';
import { toJson } from '../value/to-json.ts';

export type Timeline = WithCrds<Played>;

function readTimeline(timeline: Timeline): Played {
  requireThat(AN_OBJECT, timeline, 'timeline');
  requireThat(A_LIST, timeline.steps, 'steps');
  return { cluster: clusterOf(timeline), live: toJson(timeline.live), steps: timeline.steps.map(readStep) };
}

/** The engine reports a step as its sender sees it. The library reports the last request, even if the sender only warns of it. */
function asLastAnswered(result: StepResult): StepResult {
  const last = result.exchanges.at(-1);
  return last?.refusal && !isRefused(result) ? { ...result, ...last.refusal } : result;
}

/** Undoes `asLastAnswered`, for a result that comes back to be explained. */
function asSenderSaw(result: StepResult): StepResult {
  const refusal = result.exchanges.at(-1)?.refusal;
  if (!refusal || isRefused(result)) return result;
  const rest = Object.entries(result).filter(([name]) => !Object.hasOwn(refusal, name));
  return { ...(Object.fromEntries(rest) as StepResult), code: 200 };
}

/** Plays steps against one object, as a real API server would answer them. A refusal is a result, not an exception. */
export const runTimeline = (timeline: Timeline, options?: TimelineOptions): StepResult[] =>
  play(readTimeline(timeline), options).map(asLastAnswered);

/** One step of a timeline that was run with `trace`, in the form that `explainCase` takes. */
export function stepAsRun(timeline: Timeline, results: readonly StepResult[], index: number): CaseRun {
  const run = explainableStep(readTimeline(timeline), results.map(asSenderSaw), index);
  return { ...run, input: { force: false, ...run.input } };
}
