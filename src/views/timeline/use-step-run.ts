import type { TimelineInputs } from '../../inputs/timeline.ts';
import { useLastGood, useTask } from '../../ui/use-task.ts';

/** Whether two screens show one step after the same history, whatever was typed in that step. */
function isSameStep(one: TimelineInputs, other: TimelineInputs): boolean {
  const { at, steps } = one;
  const isSameList =
    steps.length === other.steps.length &&
    steps.every((step, index) => index === at - 1 || step === other.steps[index]);
  return (
    at === other.at &&
    one.live === other.live &&
    one.crd === other.crd &&
    one.naive === other.naive &&
    isSameList
  );
}

/** Plays the timeline. While the step on screen is broken, only its own last good run stands in. */
export function useStepRun(inputs: TimelineInputs) {
  const { steps, at } = inputs;
  const { output: answer, answered, late } = useTask('timeline', 'compute', inputs);
  const settled = answer?.run && answered;
  const lastGood = useLastGood(answer?.run && answer);
  const lastSettled = useLastGood(settled);
  const isTyped = answered?.at === at && steps[at - 1]?.body !== '';
  const problem = isTyped ? answer?.problems.steps[at - 1] : undefined;
  const standIn = lastSettled && isSameStep(lastSettled, inputs) ? lastGood?.run : undefined;
  const explaining = useTask('timeline', 'explain', inputs.naive ? undefined : inputs, 'background');
  const isExplained = !inputs.naive && !late && answer?.run && explaining.answered?.at === at;
  return {
    explaining,
    explained: isExplained ? explaining.output : undefined,
    // Its verdicts and errors go by a step's place, which may have changed since.
    answer: late ? undefined : answer,
    settled,
    problem,
    run: problem ? standIn : answer?.run,
    stale: problem ? 'error' : late ? 'late' : undefined,
    kind: lastGood?.kind,
  } as const;
}

export type StepState = ReturnType<typeof useStepRun>;
