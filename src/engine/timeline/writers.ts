import { choiceOf, managerOf } from '../senders/about.ts';
import { CLIENT_SIDE_MANAGER } from '../senders/kubectl/client-side-apply.ts';
import type { Step } from '../senders/step.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import type { Json } from '../value/json.ts';
import { isRefused, type StepResult } from './types.ts';

/** Client-side and server-side kubectl apply are one person with one file. */
function writerOf(step: Step): string {
  const choice = choiceOf(step);
  const manager = managerOf(choice);
  return `${manager === CLIENT_SIDE_MANAGER ? KUBECTL : manager} ${choice.subresource ?? ''}`;
}

/** The last object that the writer of a step had accepted at the same endpoint, and what that stored. */
export function previousWrite(
  steps: readonly Step[],
  results: readonly StepResult[],
  index: number,
): { object: Json; result: StepResult } | undefined {
  const own = steps[index];
  for (let at = index - 1; own && at >= 0; at--) {
    const [step, result] = [steps[at], results[at]];
    if (step && result && 'object' in step && !isRefused(result) && writerOf(step) === writerOf(own))
      return { object: step.object, result };
  }
  return undefined;
}
