import type { Fix } from '../../engine/internal.ts';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { unlessEdited } from '../../state/editing.ts';
import { Pane } from '../../ui/Pane.tsx';
import { FindingCount, FindingList } from '../../ui/run/findings.tsx';
import { SyncChecks } from '../../ui/run/SyncChecks.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { engine } from '../../worker/client.ts';
import { NaiveReplay } from './NaiveReplay.tsx';
import type { StepState } from './use-step-run.ts';

export function StepFindings({ state, ...view }: ViewProps<TimelineInputs> & { state: StepState }) {
  const { inputs } = view;
  const { answer, explained } = state;
  const { pending, late } = state.explaining;
  const applyFix = async ({ label, change }: Fix) => {
    const fixed = !pending && (await unlessEdited(engine.call('timeline', 'applyFix', { inputs, change })));
    if (fixed) changeWithUndo(view, fixed, `Done: ${label}.`);
  };
  return (
    <Pane name="Findings" badges={explained && <FindingCount findings={explained.findings} />}>
      <div className={classes('scroll', late && 'stale')} aria-busy={pending} tabIndex={0}>
        {inputs.naive && <NaiveReplay answer={answer} steps={inputs.steps} />}
        {explained && <SyncChecks checks={explained.checks} />}
        {explained && (
          <FindingList {...explained} notes={answer?.notes} onFix={(fix) => void applyFix(fix)} />
        )}
        {!inputs.naive && !explained && (
          <EmptyState>
            {pending ? 'Working it out…' : 'Once this step can run, this says what it did, and why.'}
          </EmptyState>
        )}
      </div>
    </Pane>
  );
}
