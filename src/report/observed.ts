import {
  choiceOf,
  describeWrite,
  explainCase,
  findFights,
  findingsOf,
  isRefusal,
  managerOf,
  readErrors,
  subjectOf,
  valueAt,
  withValueAt,
  type CaseRun,
  type Cluster,
  type EvidenceFinding,
  type Explanation,
  type Finding,
  type Json,
  type Step,
  type StepResult,
} from '../engine/internal.ts';
import type { StepInputs } from '../inputs/timeline.ts';

type StepExplanation = Omit<Explanation, 'findings'> & { findings: Finding<string>[] };

/** The object that a step met. Writes to `status` were folded away before an observed one, and are not its doing. */
export const ownStart = (step: StepInputs | undefined, before: Json, after: Json): Json =>
  step?.observed && step.subresource !== 'status' && before && after
    ? withValueAt(before, ['status'], valueAt(after, ['status']))
    : before;

/** What the server's message alone says of a write that it refused. */
export function findingsOfMessage(
  message: string,
  before: Json,
  cluster: Cluster,
  request?: Step,
  subject = before ? subjectOf(before) : {},
): EvidenceFinding[] {
  return readErrors(message, cluster, request).refused.flatMap((refused) =>
    findingsOf({ ...refused, subject: { ...refused.subject, ...subject } }, before ? [before] : [], cluster),
  );
}

/** An observed step is told as it was seen. The model explains a refusal only where it ends in the same one. */
export function explainStep(run: CaseRun, step: StepInputs | undefined): StepExplanation {
  if (!step?.observed) return explainCase(run);
  const { code, message = '', isPartial } = step.observed;
  const { before, after, type, verdict, input } = run;
  if (!isRefusal({ code }))
    return {
      summary: describeWrite({ before: ownStart(step, before, after), after, isPartial }, type?.schema),
      findings: [],
    };
  if (!isPartial && verdict?.exchanges.at(-1)?.refusal?.code === code) return explainCase(run);
  return {
    summary: 'Nothing is stored.',
    findings: findingsOfMessage(
      message,
      isPartial ? null : before,
      input.cluster,
      step.body === '' ? undefined : run.timeline?.steps[0],
    ),
  };
}

export function fightsIn(steps: readonly StepInputs[], results: readonly StepResult[], { type }: CaseRun) {
  const turns = results.flatMap(({ before, object }, index) => {
    const step = steps[index];
    if (!step) return [];
    return {
      before: ownStart(step, before, object),
      after: object,
      manager: step.observed ? step.manager : managerOf(choiceOf(step)),
    };
  });
  return findFights(turns, type?.schema);
}
