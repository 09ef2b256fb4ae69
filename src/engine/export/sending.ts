import { managerOf } from '../senders/about.ts';
import { commandOf, type Command } from '../case/command.ts';
import type { CaseRun } from '../case/types.ts';
import { VERSION } from '../case/versions.ts';
import type { Target } from '../server/request.ts';
import { runTimeline } from '../timeline/run.ts';
import { targetOf } from '../timeline/subject.ts';
import type { Step } from '../senders/step.ts';
import type { StepResult, Timeline } from '../timeline/types.ts';
import { jsonEqual, type Json } from '../value/json.ts';
import { stringAt, withValueAt } from '../value/path.ts';

/** The text of a form, or why it would not give the predicted result. */
export type Written = { text: string; note?: string } | { unavailable: string };
export type ExportForm = { id: string; label: string; language: 'shell' | 'go' | 'yaml' } & Written;

/** A run that went through the server, with what every form needs of it. */
export interface Sending {
  run: CaseRun;
  timeline: Timeline;
  verdict: StepResult;
  step: Step;
  target: Target;
  manager: string;
  context?: string;
  dryRun?: Command['dryRun'];
}

const unversioned = (object: Json) => withValueAt(object, VERSION, undefined);

/** The `resourceVersion` that `kubectl replace` looks up is no part of what the user would keep and send again. */
function repeatable(step: Step, { modified, input }: CaseRun): Step {
  const isLookedUp = step.action === 'update' && !input.lock && !stringAt(modified, VERSION);
  return isLookedUp ? { ...step, object: unversioned(step.object) } : step;
}

export function sendingOf(run: CaseRun, asked?: Command['dryRun']): Sending | undefined {
  const { timeline, verdict } = run;
  const step = timeline?.steps[0];
  const command = commandOf(run.input);
  const [context, dryRun] = [command?.context ?? run.input.context, asked ?? command?.dryRun];
  return (
    timeline &&
    verdict &&
    step && {
      run,
      timeline,
      verdict,
      step: repeatable(step, run),
      target: targetOf(timeline),
      manager: managerOf(run.input),
      context,
      dryRun,
    }
  );
}

/** Whether another client's way of sending the same thing ends as the screen predicts. */
export function endsAlike(
  { timeline, verdict }: Sending,
  step: Step,
  compared: (object: Json) => Json = unversioned,
): boolean {
  const [other] = runTimeline({ ...timeline, steps: [step] }, { tolerateOldFaults: true });
  return other?.code === verdict.code && jsonEqual(compared(other.object), compared(verdict.object));
}

/** Why one bare request cannot stand for this step, if it cannot. */
export function whyNotOneRequest(sending: Sending): string | undefined {
  const { step, manager, run } = sending;
  if (!run.request) return 'kubectl gives up before it sends anything, so there is no request to repeat.';
  if (step.action === 'update' && !endsAlike(sending, step))
    return 'An update of this kind must name a `resourceVersion`, which `kubectl replace` looks up first. Turn on the optimistic lock to send the one that you read.';
  if (step.action !== 'kubectl-apply' || !step.serverSide) return undefined;
  const plain: Step = {
    action: 'apply',
    manager,
    object: run.request.body,
    force: step.force,
    subresource: step.subresource,
  };
  return endsAlike(sending, plain)
    ? undefined
    : 'Here kubectl also takes over from client-side apply, which one plain request does not. Set the sender to an API client to see what that gives.';
}

export const bodyOf = ({ step, run }: Sending): Json =>
  step.action === 'update' ? step.object : (run.request?.body ?? null);

/** Whether the server is asked to refuse an unknown field. */
export const isStrict = ({ step }: Sending): boolean =>
  step.action === 'kubectl-apply' || (step.action === 'update' && step.strict === true);
