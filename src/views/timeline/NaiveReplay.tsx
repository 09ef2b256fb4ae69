import { ABOUT, choiceOf, isTool } from '../../engine/internal.ts';
import type { StepInputs } from '../../inputs/timeline.ts';
import { FindingCard } from '../../ui/run/findings.tsx';
import type { TaskOutput } from '../../worker/tasks.ts';

interface ReplayProps {
  answer?: Pick<TaskOutput<'timeline', 'compute'>, 'divergence' | 'replayed'>;
  steps: StepInputs[];
}

/** Why a replay that never diverged is no all-clear. */
function gapsIn(steps: StepInputs[], replayed: number): string[] {
  const senders = steps.slice(0, replayed).map((step) => choiceOf(step).strategy);
  const tools = new Set(senders.filter(isTool).map((id) => ABOUT[id].label));
  return [
    !senders.includes('apply') && 'No server-side apply of your own was run, so nothing was compared.',
    tools.size > 0 &&
      `The steps of ${new Intl.ListFormat('en').format(tools)} are not replayed: they ran as on a real server.`,
    replayed < steps.length && `Step ${replayed + 1} cannot be run, so the rest was not compared.`,
  ].filter((gap) => gap !== false);
}

function Outcome({ answer, steps }: ReplayProps) {
  const { divergence, replayed } = answer ?? {};
  if (divergence)
    return <FindingCard tone="warning" kind={`Diverges at step ${divergence.step + 1}`} {...divergence} />;
  if (replayed === undefined) return null;
  const gaps = gapsIn(steps, replayed);
  return gaps.length > 0 ? (
    <FindingCard tone="info" message={gaps.join(' ')} />
  ) : (
    <FindingCard tone="ok" message="On these steps, the fake stores the same values as a real server." />
  );
}

/** Claims no more than the steps that were replayed. */
export function NaiveReplay(props: ReplayProps) {
  return (
    <ul className="findings">
      <FindingCard
        tone="neutral"
        message="This is not what a cluster does: each server-side apply is replayed as a strategic patch, as a naive fake client would."
      />
      <Outcome {...props} />
    </ul>
  );
}
