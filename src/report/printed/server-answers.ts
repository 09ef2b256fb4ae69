import type { Plan, Planned } from '../../engine/internal.ts';
import type { PrintedObject, ServerAnswer } from './types.ts';

function heeding(object: Planned, { outcome, message }: ServerAnswer): Planned {
  const { change, before, reason, run, pods } = object;
  const saying = (sentence: string) => [reason, sentence].filter(Boolean).join(' ');
  if (outcome === 'inconclusive')
    return { ...object, reason: saying(`A dry run settles nothing here: ${message}`) };
  const isSettled = (gap: string) =>
    outcome === 'refused' || run?.unchecked.some((own) => own.reason === gap);
  const settled = object.unchecked.filter((gap) => isSettled(gap.reason));
  const agrees = (change === 'refused') === (outcome === 'refused');
  const heeded = {
    ...object,
    unchecked: object.unchecked.filter((gap) => !settled.includes(gap)),
    findings: object.findings.filter(
      (found) => agrees && !settled.some((gap) => found.message.includes(gap.reason)),
    ),
  };
  if (outcome === 'refused') {
    const refused = { change: 'refused', after: before, pods: undefined, restartsPods: false } as const;
    return { ...heeded, ...refused, reason: 'The server refuses a dry run of it.' };
  }
  if (agrees)
    return {
      ...heeded,
      reason: saying(`The server accepts a dry run of it${pods ? ', which makes no pods' : ''}.`),
    };
  const isDeleted = object.sources.modified === undefined && run?.request?.method === 'DELETE';
  return {
    ...heeded,
    change: isDeleted ? 'delete' : before ? 'update' : 'create',
    run: undefined,
    reason: 'The server accepts a dry run of it, though by its own rules Patchbay would not.',
  };
}

/** The plan with the server's verdicts, by the objects' keys, in the place of the model's. */
export function withServerAnswers(plan: Plan, answers?: ReadonlyMap<string, ServerAnswer>): Plan {
  if (!answers) return plan;
  const objects = plan.objects.map((object) => {
    const answer = answers.get(object.key);
    return answer ? heeding(object, answer) : object;
  });
  const hasRefusal = (all: Planned[]) => all.some(({ change }) => change === 'refused');
  return {
    ...plan,
    objects,
    succeeded: !hasRefusal(objects) && (plan.succeeded || hasRefusal(plan.objects)),
  };
}

/** The server's own words in the place of the model's. */
export function printedWith(printed: PrintedObject, answer?: ServerAnswer): PrintedObject {
  if (!answer) return printed;
  const { outcome, code, message, warnings } = answer;
  const told = { ...printed, dryRun: outcome, warnings: [...new Set([...printed.warnings, ...warnings])] };
  if (outcome === 'refused') return { ...told, code, message };
  // With no run of the model's to go by, what would be stored is not known.
  return printed.code === undefined ? { ...told, diff: [], after: undefined } : told;
}
