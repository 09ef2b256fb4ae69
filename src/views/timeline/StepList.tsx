import { ArrowDown, ArrowUp, Eye, Plus, Trash2 } from 'lucide-react';
import { use, useRef } from 'react';
import { LIMITS } from '../../engine/internal.ts';
import type { StepInputs, TimelineInputs } from '../../inputs/timeline.ts';
import { notify } from '../../state/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { Manager } from '../../ui/run/legends.tsx';
import { VerdictBadge } from '../../ui/run/verdict.tsx';
import { StageContext, type ViewProps } from '../../ui/stage.ts';
import { Badge } from '../../ui/status.tsx';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import type { TaskOutput } from '../../worker/tasks.ts';
import { labelOf, managerOf } from './actions.ts';
import { useFollowing } from './use-following.ts';

export function StepList({
  answer,
  ...view
}: ViewProps<TimelineInputs> & { answer?: TaskOutput<'timeline', 'compute'> }) {
  const {
    inputs: { steps, at, live },
    onChange,
  } = view;
  const { concealed } = use(StageContext);
  const current = steps[at - 1];
  const list = useRef<HTMLOListElement>(null);
  useFollowing(list, '[aria-current]', at);
  const add = () => {
    if (steps.length >= LIMITS.timelineSteps)
      return notify({ tone: 'error', message: `A timeline has a limit of ${LIMITS.timelineSteps} steps.` });
    const fresh: StepInputs = (current && { ...current, observed: undefined }) ?? {
      action: live === '' ? 'apply' : 'merge-patch',
      manager: 'me',
      body: '',
    };
    onChange({ steps: steps.toSpliced(at, 0, fresh), at: at + 1 });
  };
  const move = (by: number) =>
    current &&
    onChange({ steps: steps.toSpliced(at - 1, 1).toSpliced(at - 1 + by, 0, current), at: at + by });
  const remove = () =>
    changeWithUndo(
      view,
      { steps: steps.toSpliced(at - 1, 1), at: Math.min(at, steps.length - 1) },
      `Step ${at} was deleted.`,
    );
  const choosing = (index: number) => ({
    type: 'button' as const,
    className: 'list-button',
    'aria-current': index === at ? ('step' as const) : undefined,
    onClick: () => onChange({ at: index }),
  });
  const actions = (
    <>
      <Button icon={ArrowUp} label="Move the step up" disabled={at < 2} onClick={() => move(-1)} />
      <Button
        icon={ArrowDown}
        label="Move the step down"
        disabled={!current || at === steps.length}
        onClick={() => move(1)}
      />
      <Button icon={Trash2} label="Delete the step" disabled={!current} onClick={remove} />
      <Button icon={Plus} onClick={add}>
        Add
      </Button>
    </>
  );
  return (
    <Pane name="Steps" actions={actions}>
      <ol ref={list} className="steps scroll">
        <li>
          <button {...choosing(0)}>
            <span className="step-number">0</span>
            <span className="step-text">
              <strong>Start</strong>
              <span className="muted">{live === '' ? 'from nothing' : 'from a live object'}</span>
            </span>
            {(answer?.problems.live ?? answer?.problems.crd) && <Badge tone="error">Error</Badge>}
          </button>
        </li>
        {steps.map((step, index) => {
          const [manager, verdict] = [
            step.observed ? step.manager : step.action === 'delete' ? '' : managerOf(step),
            concealed && index >= at - 1 ? undefined : answer?.verdicts[index],
          ];
          const colour = answer?.managers.indexOf(manager) ?? -1;
          return (
            <li key={index}>
              <button {...choosing(index + 1)}>
                <span className="step-number">{index + 1}</span>
                <span className="step-text">
                  <strong>
                    {step.observed && <Eye className="observed-mark" role="img" aria-label="Observed" />}
                    {labelOf(step)}
                  </strong>
                  <span className="muted">
                    {manager && colour >= 0 ? <Manager name={manager} index={colour} /> : manager}
                  </span>
                </span>
                {verdict && answer?.divergence?.step === index && <Badge tone="warning">Diverges</Badge>}
                {answer?.problems.steps[index] ? (
                  <Badge tone="error">Error</Badge>
                ) : (
                  verdict && <VerdictBadge {...verdict} />
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}
