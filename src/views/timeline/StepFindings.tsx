import type { Fix } from '../../engine/internal.ts';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { Pane } from '../../ui/Pane.tsx';
import { FindingCard, FindingCount, FindingList } from '../../ui/run/findings.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { useTask } from '../../ui/use-task.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { engine } from '../../worker/client.ts';
import type { TaskOutput } from '../../worker/tasks.ts';

export function StepFindings({
  answer,
  ...view
}: ViewProps<TimelineInputs> & { answer?: TaskOutput<'timeline', 'compute'> }) {
  const { inputs } = view;
  const { output, pending } = useTask('timeline', 'explain', inputs.naive ? undefined : inputs, 'background');
  const explained = !inputs.naive && answer?.run ? output : undefined;
  const divergence = answer?.divergence;
  const applyFix = async ({ label, change }: Fix) => {
    if (!pending)
      changeWithUndo(view, await engine.call('timeline', 'applyFix', { inputs, change }), `Done: ${label}.`);
  };
  return (
    <Pane name="Findings" badges={explained && <FindingCount findings={explained.findings} />}>
      <div className="scroll" aria-busy={pending} tabIndex={0}>
        {inputs.naive && (
          <ul className="findings">
            <FindingCard
              tone="neutral"
              message="This is not what a cluster does: each apply is replayed as a strategic patch, as a naive fake client would."
            />
            {divergence ? (
              <FindingCard tone="warning" kind={`Diverges at step ${divergence.step + 1}`} {...divergence} />
            ) : (
              <FindingCard
                tone="ok"
                message="On these steps, the fake stores the same values as a real server."
              />
            )}
          </ul>
        )}
        {explained && (
          <FindingList {...explained} notes={answer?.notes} onFix={(fix) => void applyFix(fix)} />
        )}
        {!inputs.naive && !explained && (
          <EmptyState>
            <p>Choose a step to see what it did, and why.</p>
          </EmptyState>
        )}
      </div>
    </Pane>
  );
}
