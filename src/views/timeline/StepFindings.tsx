import type { Fix } from '../../engine/internal.ts';
import type { TimelineInputs } from '../../inputs/timeline.ts';
import { unlessEdited } from '../../state/editing.ts';
import { Pane } from '../../ui/Pane.tsx';
import { FindingCard, FindingCount, FindingList } from '../../ui/run/findings.tsx';
import { SyncChecks } from '../../ui/run/SyncChecks.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { EmptyState } from '../../ui/status.tsx';
import { classes } from '../../ui/text.ts';
import { useTask } from '../../ui/use-task.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { engine } from '../../worker/client.ts';
import type { TaskOutput } from '../../worker/tasks.ts';

type Answer = TaskOutput<'timeline', 'compute'>;

/** Claims no more than the steps that were replayed. */
function Replay({ answer: { divergence, replayed }, total }: { answer: Answer; total: number }) {
  if (divergence)
    return <FindingCard tone="warning" kind={`Diverges at step ${divergence.step + 1}`} {...divergence} />;
  if (replayed === undefined) return null;
  if (replayed === 0)
    return <FindingCard tone="info" message="No step could be run, so nothing was compared." />;
  if (replayed === total)
    return (
      <FindingCard tone="ok" message="On these steps, the fake stores the same values as a real server." />
    );
  return (
    <FindingCard
      tone="info"
      message={`The fake agrees with a real server up to step ${replayed}. Step ${replayed + 1} cannot be read, so the rest was not compared.`}
    />
  );
}

export function StepFindings({ answer, ...view }: ViewProps<TimelineInputs> & { answer?: Answer }) {
  const { inputs } = view;
  const { output, answered, pending, late } = useTask(
    'timeline',
    'explain',
    inputs.naive ? undefined : inputs,
    'background',
  );
  const explained = !inputs.naive && answer?.run && answered?.at === inputs.at ? output : undefined;
  const applyFix = async ({ label, change }: Fix) => {
    const fixed = !pending && (await unlessEdited(engine.call('timeline', 'applyFix', { inputs, change })));
    if (fixed) changeWithUndo(view, fixed, `Done: ${label}.`);
  };
  return (
    <Pane name="Findings" badges={explained && <FindingCount findings={explained.findings} />}>
      <div className={classes('scroll', late && 'stale')} aria-busy={pending} tabIndex={0}>
        {inputs.naive && (
          <ul className="findings">
            <FindingCard
              tone="neutral"
              message="This is not what a cluster does: each apply is replayed as a strategic patch, as a naive fake client would."
            />
            {answer && <Replay answer={answer} total={inputs.steps.length} />}
          </ul>
        )}
        {explained && <SyncChecks checks={explained.checks} />}
        {explained && (
          <FindingList {...explained} notes={answer?.notes} onFix={(fix) => void applyFix(fix)} />
        )}
        {!inputs.naive && !explained && (
          <EmptyState>
            <p>{pending ? 'Working it out…' : 'Once this step can run, this says what it did, and why.'}</p>
          </EmptyState>
        )}
      </div>
    </Pane>
  );
}
