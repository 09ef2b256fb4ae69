import { choiceOf, managerOf } from '../senders/about.ts';
import type { Step } from '../senders/step.ts';
import { holdLive, isOtherVersion, placeholderUid, serialOfUid } from '../server/hold.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import type { Target } from '../server/request.ts';
import type { Json, JsonObject } from '../value/json.ts';
import { LIMITS } from '../value/limits.ts';
import { PatchError } from '../value/patch-error.ts';
import { stringAt } from '../value/path.ts';
import { playObserved } from './observed.ts';
import { playStep } from './play.ts';
import { formatTime, latestTime, targetOf, targetOfStep } from './subject.ts';
import {
  isRefused,
  type StepResult,
  type Timeline,
  type TimelineOptions,
  type TimelineStep,
} from './types.ts';
import { CLIENT_SIDE_MANAGER } from '../senders/catalog.ts';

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
  if (!earlier?.results.length || !sameMembers({ ...timeline, steps: 0 }, { ...earlier.timeline, steps: 0 }))
    return [];
  const was = targetOf(earlier.timeline);
  if (!sameMembers(target.type, was.type) || target.name !== was.name || target.namespace !== was.namespace)
    return [];
  const changed = timeline.steps.findIndex(
    (step, index) => !sameMembers(step, earlier.timeline.steps[index]),
  );
  return earlier.results.slice(0, changed < 0 ? timeline.steps.length : changed);
}

function versionOf(object: JsonObject): bigint | undefined {
  const version = stringAt(object, ['metadata', 'resourceVersion']) ?? '';
  return /^\d{1,19}$/.test(version) ? BigInt(version) : undefined;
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
  // Live may come from an earlier run, and an object that is made anew must not get its uid.
  const firstUid = serialOfUid(stored) + 1;
  let version = stored ? (versionOf(stored) ?? 1n) : 0n;
  let { cluster } = timeline;

  for (const [index, step] of steps.entries()) {
    const own = targetOfStep(step, target, timeline);
    if (stored && isOtherVersion(stored, own.type)) stored = holdLive(stored, own);
    const stage = {
      cluster,
      target: own,
      stored,
      now: formatTime(start + (index + 1) * 1000),
      uid: placeholderUid(firstUid + index),
      nextVersion: String(version + 1n),
      previous: () => previousWrite(steps, results, index)?.object,
    };
    const result = (results[index] ??=
      step.action === 'observed'
        ? playObserved(step, stage, options)
        : playStep(options.naiveApply ? naively(step, target) : step, stage, options));
    if (result.alsoStored) cluster = cluster.with(...result.alsoStored);
    stored = result.object;
    if (stored && stored !== result.before) version = versionOf(stored) ?? version + 1n;
  }
  return results;
}

/** Client-side and server-side kubectl apply are one person with one file. */
function writerOf(step: Step): string {
  const choice = choiceOf(step);
  const manager = managerOf(choice);
  return `${manager === CLIENT_SIDE_MANAGER ? KUBECTL : manager} ${choice.subresource ?? ''}`;
}

/** What a step's writer was asked to do, if that is known. */
const requestOf = (step: TimelineStep | undefined): Step | undefined =>
  step?.action === 'observed' ? step.request : step;

/** The last object that the writer of a step had accepted at the same endpoint, and what that stored. */
export function previousWrite(
  steps: readonly TimelineStep[],
  results: readonly StepResult[],
  index: number,
): { object: Json; result: StepResult } | undefined {
  const own = requestOf(steps[index]);
  for (let at = index - 1; own && at >= 0; at--) {
    const [step, result] = [requestOf(steps[at]), results[at]];
    if (step && result && 'object' in step && !isRefused(result) && writerOf(step) === writerOf(own))
      return { object: step.object, result };
  }
  return undefined;
}
