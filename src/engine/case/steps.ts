import { CLIENT_SIDE_MANAGER } from '../clients/client-side-apply.ts';
import { KUBECTL } from '../server/managers/applying.ts';
import { targetOf } from '../timeline/subject.ts';
import type { Step, StepResult, Timeline } from '../timeline/types.ts';
import { stringAt } from '../value/path.ts';
import { modelNotes } from './notes.ts';
import type { Case, CaseRun } from './types.ts';
import { asReported } from './verdict.ts';
import { VERSION } from './versions.ts';

function writerOf(step: Step): string {
  if (step.action === 'delete') return '';
  return (
    step.manager || (step.action !== 'kubectl-apply' ? '' : step.serverSide ? KUBECTL : CLIENT_SIDE_MANAGER)
  );
}

/** Client-side and server-side kubectl apply are one person with one file. */
const personOf = (step: Step) => (writerOf(step) === CLIENT_SIDE_MANAGER ? KUBECTL : writerOf(step));
const endpointOf = (step: Step) => ('subresource' in step ? step.subresource : undefined);

function caseOf(step: Step): Case {
  const shared = { manager: writerOf(step), subresource: endpointOf(step) };
  if ('patch' in step) return { ...shared, strategy: step.action, patch: step.patch };
  if (step.action === 'delete') return { strategy: 'merge-patch' };
  const whole = { ...shared, modified: step.object, force: 'force' in step && step.force };
  if (step.action === 'kubectl-apply')
    return { ...whole, strategy: step.serverSide ? 'apply' : 'kubectl-apply' };
  return { ...whole, strategy: 'apply', sender: 'client' };
}

/** One step of a timeline that was run with a trace, as a case: the writer's previous object is its Original. */
export function stepAsRun(timeline: Timeline, results: readonly StepResult[], index: number): CaseRun {
  const [step, verdict] = [timeline.steps[index], results[index] && asReported(results[index])];
  if (!step || !verdict) throw new RangeError(`There is no step ${index}.`);
  const previous = timeline.steps.findLastIndex((other, at) => {
    const code = results[at]?.code ?? 0;
    return (
      at < index &&
      'object' in other &&
      personOf(other) === personOf(step) &&
      endpointOf(other) === endpointOf(step) &&
      code >= 200 &&
      code < 300
    );
  });
  const earlier = timeline.steps[previous];
  const { before, object: after, request, decisions = [] } = verdict;
  const original = before && 'object' in step && earlier && 'object' in earlier ? earlier.object : undefined;
  const input: Case = {
    ...caseOf(step),
    original,
    live: before ?? undefined,
    crds: timeline.crds,
    asStored: true,
  };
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
      afterOwnWrite: results[previous]?.object,
    },
    request,
    before,
    after,
    verdict,
    timeline: { crds: timeline.crds, live: input.live, steps: [step] },
    decisions,
    notes: modelNotes(target, verdict),
  };
}
