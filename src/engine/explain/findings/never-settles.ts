import { stepAsRun } from '../../case/steps.ts';
import { VERSION } from '../../case/versions.ts';
import { runTimeline } from '../../timeline/run.ts';
import type { Step } from '../../senders/step.ts';
import type { StepResult } from '../../timeline/types.ts';
import { hasKeys, isObject, jsonEqual } from '../../value/json.ts';
import { withValueAt } from '../../value/path.ts';
import { isBookkeeping } from '../bookkeeping.ts';
import { surveyOf, type Survey } from '../survey.ts';
import { namesOf } from '../wording.ts';
import { setInWritten } from './edits.ts';
import type { Issue } from './issue.ts';

const sendsSomething = (result: StepResult | undefined) => isObject(result?.patch) && hasKeys(result.patch);

/** Client-side apply diffs against Live, so whatever the server stores differently is sent again on every run. */
export function neverSettlesIssues(survey: Survey): Issue[] {
  const { timeline, after, input } = survey.run;
  const [first] = timeline?.steps ?? [];
  if (first?.action !== 'kubectl-apply' || first.serverSide) return [];
  const step: Step = {
    ...first,
    object: withValueAt(first.object, VERSION, undefined),
    lastApplied: undefined,
  };
  const again = { cluster: input.cluster, live: after, steps: [step] };
  const results = runTimeline(again, { trace: true, tolerateOldFaults: true });
  const [second] = results;
  if (!second || !sendsSomething(second)) return [];
  const settles =
    !jsonEqual(second.object, second.before) &&
    !sendsSomething(runTimeline({ ...again, live: second.object }, { tolerateOldFaults: true })[0]);
  const resent = [...surveyOf(stepAsRun(again, results, 0)).decided].filter(([, decisions]) =>
    decisions.some(
      ({ stage, rule }) =>
        stage === 'diff' && !['set-element-order', 'merge-item', 'retain-keys'].includes(rule),
    ),
  );
  const fields = resent
    .flatMap(([{ address }]) => survey.root.find(address, 'wants') ?? [])
    .filter((field) => !isBookkeeping(field));
  if (resent.length === 0) {
    const message =
      'Live has list items that your file does not, so kubectl sends the order of yours on every run and says “configured”. Nothing changes.';
    return [
      {
        kind: 'never-settles',
        severity: 'info',
        fields,
        title: 'A second run would send the order of a list again',
        message,
      },
    ];
  }
  return [
    {
      kind: 'never-settles',
      severity: 'warning',
      fields,
      title: `A second run would send ${namesOf(fields) || 'a patch'} again`,
      message: settles
        ? 'The first apply does not reach what your file says. The second does, and then it settles.'
        : 'The server stores this differently from how your file writes it, so every `kubectl apply` says “configured” and every diff shows a change.',
      candidates: () => [
        settles || fields.length === 0
          ? undefined
          : setInWritten(survey, 'Write it as the server does', fields, ({ values }) => values.result),
      ],
    },
  ];
}
