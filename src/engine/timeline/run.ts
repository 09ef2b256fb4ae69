import { choiceOf } from '../senders/about.ts';
import type { Step } from '../senders/step.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import type { Target } from '../server/request.ts';
import { isOtherVersion } from '../server/versions.ts';
import type { JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { playStep } from './play.ts';
import { formatTime, holdLive, latestTime, placeholderUid, targetOf, targetOfStep } from './subject.ts';
import type { StepResult, Timeline, TimelineOptions } from './types.ts';
import { previousWrite } from './writers.ts';

/** A naive fake client merges a custom resource as plain JSON, since it has no merge keys for it. */
function naively(step: Step, { type }: Target): Step {
  const { strategy, manager = KUBECTL, subresource } = choiceOf(step);
  if (strategy !== 'apply' || !('object' in step)) return step;
  const action = type.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';
  return { action, manager, patch: step.object, subresource };
}

const sameMembers = (a: object, b: object | undefined) =>
  b !== undefined && Object.keys({ ...a, ...b }).every((key) => Reflect.get(a, key) === Reflect.get(b, key));

/** The results of an earlier run that hold for this one too. Documents are compared by identity. */
function reusable(timeline: Timeline, target: Target, { earlier }: TimelineOptions): StepResult[] {
  if (!earlier?.results.length || earlier.timeline.live !== timeline.live) return [];
  const was = targetOf(earlier.timeline);
  if (!sameMembers(target.type, was.type) || target.name !== was.name || target.namespace !== was.namespace)
    return [];
  const changed = timeline.steps.findIndex(
    (step, index) => !sameMembers(step, earlier.timeline.steps[index]),
  );
  return earlier.results.slice(0, changed < 0 ? timeline.steps.length : changed);
}

/** Plays steps against one object, as a real API server would answer them. A refusal is a result, not an exception. */
export function runTimeline(timeline: Timeline, options: TimelineOptions = {}): StepResult[] {
  const { live, steps } = timeline;
  if (steps.length > LIMITS.timelineSteps)
    throw new PatchError('limit-exceeded', `A timeline has a limit of ${LIMITS.timelineSteps} steps.`);
  if (steps.length === 0) return [];
  const target = targetOf(timeline);
  const results = reusable(timeline, target, options);
  let stored: JsonObject | null = live === undefined || live === null ? null : holdLive(live, target);
  const start = latestTime(stored);
  const startVersion = stringAt(stored, ['metadata', 'resourceVersion']) ?? '0';
  let version = BigInt(/^\d{1,19}$/.test(startVersion) ? startVersion : 1);

  for (const [index, step] of steps.entries()) {
    const own = targetOfStep(step, target, timeline);
    if (stored && isOtherVersion(stored, own.type)) stored = holdLive(stored, own);
    const result = (results[index] ??= playStep(
      options.naiveApply ? naively(step, target) : step,
      {
        target: own,
        stored,
        now: formatTime(start + (index + 1) * 1000),
        uid: placeholderUid(index + 1),
        nextVersion: String(version + 1n),
        previous: () => previousWrite(steps, results, index)?.object,
      },
      options,
    ));
    stored = result.object;
    if (stored && stored !== result.before) version++;
  }
  return results;
}
