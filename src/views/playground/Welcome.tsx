import { use, useState } from 'react';
import { TASK_IDS, type PlaygroundInputs } from '../../inputs/playground.ts';
import { losesText } from '../../state/content.ts';
import { changeAs } from '../../state/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { SubjectContext, type ViewProps } from '../../ui/stage.ts';
import { OPENING } from './examples.ts';
import { isBlank } from './room.ts';
import { startTask, TASKS, type TaskId } from './tasks.ts';

/** What Patchbay is for, and where to start. It is there on a first visit and after New, and never over a link's case. */
export function Welcome(view: ViewProps<PlaygroundInputs>) {
  const { inputs } = view;
  const subject = use(SubjectContext);
  const isFresh = inputs === OPENING || isBlank(inputs);
  // It stays for as long as its case, or the panes would jump at the first key.
  const [freshSubject, setFreshSubject] = useState<number>();
  if (isFresh && freshSubject !== subject) setFreshSubject(subject);
  if (freshSubject !== subject) return null;

  const start = (task: TaskId) => {
    const started = startTask(task, inputs);
    const message = losesText(inputs, started) ? 'What this task does not use was cleared.' : undefined;
    changeAs({ opens: isBlank(started), message }, () => view.onChange(started));
  };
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
