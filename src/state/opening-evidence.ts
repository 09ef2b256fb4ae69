import { create } from 'zustand';
import { playground, type PlaygroundInputs } from '../inputs/playground.ts';
import { timeline } from '../inputs/timeline.ts';
import { engine } from '../worker/client.ts';
import type { TaskInput, TaskOutput } from '../worker/tasks.ts';
import { ownTextsOf } from './content.ts';
import { changeAs, edit, undo } from './editing.ts';
import type { Offered } from './evidence.ts';
import { dismiss, notify } from './notices.ts';
import { caseOnScreen, inputsOf, setInputs, historyOf, useWorkbench } from './store.ts';

type Workbench = ReturnType<typeof useWorkbench.getState>;
type Taken = NonNullable<TaskOutput<'evidence', 'take'>>;

/** The log whose object is on screen, for choosing another. It may hold tokens, so it is never stored or shared. */
export const useLog = create<{ text: string; choices: string[]; chosen: number; about?: string }>(() => ({
  text: '',
  choices: [],
  chosen: 0,
}));

/** Takes a paste out of its pane and out of Undo, so that what is not kept of it is kept nowhere. */
function retract({ view, inputs }: Workbench): void {
  const { past } = historyOf(view);
  const earlier = past.at(-1);
  if (earlier && inputsOf(view) === inputs[view])
    setInputs(view, earlier.inputs, { past: past.slice(0, -1), future: [], subject: earlier.subject });
}

/** The user's own objects on the Playground, and nothing of an example. */
function ownPanes(): Partial<PlaygroundInputs> {
  const inputs = useWorkbench.getState().view === 'playground' ? inputsOf('playground') : undefined;
  if (!inputs) return {};
  const own = ownTextsOf(inputs);
  const isOwn = (pane: 'modified' | 'live' | 'evidence') => own.includes(inputs[pane]);
  return isOwn('modified') || isOwn('live') || isOwn('evidence') || inputs.task === 'refused' ? inputs : {};
}

function open({ scene, message, joins }: Taken): void {
  if (!scene) return notify({ tone: 'error', message });
  const from = useWorkbench.getState().view;
  const kept = joins ? ownPanes() : {};
  useWorkbench.setState({ view: scene.view });
  changeAs({ opens: !joins }, () =>
    scene.view === 'timeline'
      ? edit('timeline', timeline(scene.inputs), timeline())
      : edit('playground', playground({ ...kept, ...scene.inputs }), playground()),
  );
  const opened = inputsOf(scene.view);
  const run = () => {
    if (inputsOf(scene.view) === opened) undo(scene.view);
    useWorkbench.setState({ view: from });
  };
  notify({ message, action: { label: 'Undo', run }, about: caseOnScreen() });
}

const SLOW_MS = 1000;

/** A long log takes seconds, in which nothing else on the screen changes. */
function take(offer: TaskInput<'evidence', 'take'>): Promise<Taken | undefined> {
  const reading = { message: 'Reading it…' };
  const timer = offer.text.length > 2 ** 20 ? setTimeout(() => notify(reading), SLOW_MS) : undefined;
  return engine.call('evidence', 'take', offer).finally(() => {
    clearTimeout(timer);
    dismiss(reading);
  });
}

function openLog(taken: Taken, text: string, chosen: number): void {
  open(taken);
  const { choices } = taken;
  useLog.setState({ text: choices.length > 1 ? text : '', choices, chosen, about: caseOnScreen() });
}

export async function openEvidence({ text, isInPane }: Offered, before: Workbench): Promise<boolean> {
  const shown = isInPane ? historyOf('playground', before).past.at(-1)?.inputs : before.inputs.playground;
  const own = before.view === 'playground' && shown ? ownTextsOf(shown) : [];
  const beside = [shown?.modified ?? '', shown?.live ?? ''].filter((pane) => own.includes(pane));
  const taken = await take({ text, beside });
  if (!taken) return false;
  if (isInPane) retract(before);
  openLog(taken, text, 0);
  return true;
}

export async function chooseInLog(chosen: number): Promise<void> {
  const { text } = useLog.getState();
  const taken = await take({ text, chosen });
  if (taken) openLog({ ...taken, message: `This is ${taken.choices[chosen]}.` }, text, chosen);
}

/** For the box that takes anything, once `text` is in it and is no error or log. */
export async function sortIntoPanes(text: string, hasError: boolean): Promise<void> {
  const before = useWorkbench.getState();
  const taken = await engine.call('evidence', 'takeAny', { text, hasError });
  if (taken?.scene) retract(before);
  if (taken) open(taken);
}
