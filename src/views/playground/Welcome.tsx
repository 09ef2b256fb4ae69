import { use, useState } from 'react';
import { playground, TASK_IDS, type PlaygroundInputs } from '../../inputs/playground.ts';
import { Button } from '../../ui/Button.tsx';
import { SubjectContext, type ViewProps } from '../../ui/stage.ts';
import { openCase } from '../../ui/ViewFrame.tsx';
import { exampleOn, OPENING } from './examples.ts';
import { isBlank } from './room.ts';
import { TASKS, type TaskId } from './tasks.ts';

/** What Patchbay is for, and where to start. It is there on a first visit and after New, and never over a link's case. */
export function Welcome(view: ViewProps<PlaygroundInputs>) {
  const { inputs } = view;
  const subject = use(SubjectContext);
  const isFresh = inputs === OPENING || isBlank(inputs);
  // It stays for as long as its case, or the panes would jump at the first key.
  const [freshSubject, setFreshSubject] = useState<number>();
  if (isFresh && freshSubject !== subject) setFreshSubject(subject);
  if (freshSubject !== subject) return null;

  const start = (task: TaskId) =>
    openCase(
      view,
      playground({ task, strategy: TASKS[task].strategy, tab: TASKS[task].tab }),
      isBlank(inputs) || exampleOn(inputs) ? undefined : 'The screen was cleared.',
    );
  return (
    <div className="welcome">
      <p>See what a Kubernetes patch sends, what the cluster stores, and why.</p>
      <div className="welcome-tasks" role="group" aria-label="Tasks">
        {TASK_IDS.map((task) => (
          <Button key={task} aria-pressed={task === inputs.task} onClick={() => start(task)}>
            {TASKS[task].title}
          </Button>
        ))}
      </div>
    </div>
  );
}
