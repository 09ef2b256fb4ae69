import type { ObjectRole } from '../../engine/internal.ts';
import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import { ownTextsOf } from '../../state/content.ts';

export type TaskId = NonNullable<PlaygroundInputs['task']>;

interface Task {
  title: string;
  strategy: PlaygroundInputs['strategy'];
  tab?: PlaygroundInputs['tab'];
  /** It answers only while the panes that it does not ask for are empty. */
  isExclusive?: boolean;
  /** What to do, said until there is an answer. */
  steps: string;
  /** The panes that it needs, each with what to paste. */
  asks: Partial<Record<ObjectRole | 'patch', string>>;
  /** Of these, one is enough. */
  either?: ObjectRole[];
}

const live = 'Paste the output of `kubectl get KIND NAME -o yaml --show-managed-fields`.';
const SENT_BY = 'Above, choose how it is sent.';

/** What people come to do. */
export const TASKS: Record<TaskId, Task> = {
  deploy: {
    title: 'Preview a deploy',
    strategy: 'kubectl-apply',
    steps: `Paste your new manifest into Modified. Put the earlier one into Original, or the cluster’s objects into Live. ${SENT_BY}`,
    asks: {
      original: 'Paste the manifest that you deployed last.',
      modified: 'Paste the manifest that you are about to apply.',
      live,
    },
    either: ['original', 'live'],
  },
  refused: {
    title: 'Why was it refused?',
    strategy: 'kubectl-apply',
    steps: 'Paste what you have into Evidence: the error, a log, a watch, or the objects themselves.',
    asks: {
      modified: 'Paste the manifest that was refused, or the whole `kubectl patch` command.',
      live: `${live} Leave this empty if the object is new.`,
    },
  },
  leftover: {
    title: 'Why is it still there?',
    strategy: 'kubectl-apply',
    steps: `Paste your manifest before and after you removed it, and the cluster’s object. ${SENT_BY}`,
    asks: {
      original: 'Paste your manifest from before the removal, if you have it.',
      modified: 'Paste your manifest as it is now, without what you removed.',
      live,
    },
  },
  owners: {
    title: 'Who owns this?',
    strategy: 'apply',
    steps: 'Paste the cluster’s object into Live, with its `managedFields`.',
    asks: { live },
    isExclusive: true,
  },
  patch: {
    title: 'Write a patch',
    strategy: 'strategic-merge-patch',
    tab: 'command',
    steps:
      'With the object in Live, paste it into Modified too and edit it, or type there only what should change.',
    asks: {
      modified: 'Paste an edited copy of Live, or type only the change, such as `spec: {replicas: 2}`.',
      live,
    },
  },
};

/** A task's start, with the objects that the user has pasted and nothing of an example. */
export function startTask(task: TaskId, inputs: PlaygroundInputs): PlaygroundInputs {
  const { strategy, tab, asks, isExclusive } = TASKS[task];
  const own = ownTextsOf(inputs);
  const kept = (['original', 'modified', 'live', 'crd'] as const)
    .filter((pane) => own.includes(inputs[pane]) && (!isExclusive || pane in asks || pane === 'crd'))
    .map((pane) => [pane, inputs[pane]] as const);
  return playground({ task, strategy, tab, ...Object.fromEntries(kept) });
}

export const taskOn = ({ task }: PlaygroundInputs): Task | undefined => (task ? TASKS[task] : undefined);
