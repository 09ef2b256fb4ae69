import { choiceOf, managerOf, optionsOf } from '../senders/about.ts';
import type { Step } from '../senders/step.ts';
import { targetOf } from '../timeline/subject.ts';
import type { StepResult, Timeline } from '../timeline/types.ts';
import { previousWrite } from '../timeline/writers.ts';
import { stringAt } from '../value/path.ts';
import { modelNotes } from './notes.ts';
import type { Case, CaseRun } from './types.ts';
import { VERSION } from './versions.ts';

/** The case whose sender would take this very step. */
function caseOf(step: Step): Omit<Case, 'cluster'> {
  const choice = choiceOf(step);
  return {
    ...optionsOf(choice),
    strategy: choice.strategy,
    manager: managerOf(choice),
    modified: 'object' in step ? step.object : undefined,
    patch: 'patch' in step ? step.patch : undefined,
  };
}

/** One step of a timeline that was run with a trace, as a case: the writer's previous object is its Original. */
export function stepAsRun(timeline: Timeline, results: readonly StepResult[], index: number): CaseRun {
  const { cluster, steps } = timeline;
  const [step, verdict] = [steps[index], results[index]];
  if (!step || !verdict) throw new RangeError(`There is no step ${index}.`);
  const previous = previousWrite(steps, results, index);
  const { before, object: after, request, unchecked, decisions = [] } = verdict;
  const original = before && 'object' in step ? previous?.object : undefined;
  const input: Case = { ...caseOf(step), cluster, original, live: before ?? undefined, asStored: true };
  const target = targetOf(timeline);
  return {
    status: 'ran',
    input,
    type: target.type,
    original,
    modified: input.modified,
    live: input.live,
    readVersion: stringAt(before, VERSION),
    history: {
      states: results.slice(0, index).map((result) => result.before),
      afterOwnWrite: previous?.result.object,
    },
    request,
    before,
    after,
    verdict,
    timeline: { cluster, live: input.live, steps: [step] },
    decisions,
    notes: modelNotes(target, verdict),
    unchecked,
  };
}
