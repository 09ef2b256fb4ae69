import { choiceOf, managerOf, optionsOf } from '../senders/about.ts';
import type { Step } from '../senders/step.ts';
import { targetOf } from '../timeline/subject.ts';
import type { ObservedStep, StepResult, Timeline } from '../timeline/types.ts';
import { previousWrite } from '../timeline/run.ts';
import { stringAt } from '../value/path.ts';
import { knownOf } from './known.ts';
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

/** A write that would have the result that was observed. */
const writeOf = ({ manager }: ObservedStep, { before, object }: StepResult): Step =>
  object ? { action: before ? 'update' : 'create', manager, object } : { action: 'delete' };

/** One step of a timeline that was run with a trace, as a case: the writer's previous object is its Original. */
export function stepAsRun(timeline: Timeline, results: readonly StepResult[], index: number): CaseRun {
  const { cluster, steps } = timeline;
  const [own, verdict] = [steps[index], results[index]];
  if (!own || !verdict) throw new RangeError(`There is no step ${index}.`);
  const step = own.action === 'observed' ? (own.request ?? writeOf(own, verdict)) : own;
  const previous = previousWrite(steps, results, index);
  const { before, object: after, request, unchecked, decisions = [] } = verdict;
  const original = before && 'object' in step ? previous?.object : undefined;
  const input: Case = { ...caseOf(step), cluster, original, live: before ?? undefined, isStep: true };
  const target = targetOf(timeline);
  return {
    status: 'ran',
    input,
    known: knownOf(input),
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
