import { changedPaths, losesText, sameContent, textsOf } from './content.ts';
import { noteHidden } from './hidden-notice.ts';
import { dismiss, notify, type Notice } from './notices.ts';
import type { SentScene } from './saved-file.ts';
import { sceneOf, VIEW_IDS, type InputsByView, type Scene, type ViewId } from './scene.ts';
import { inputsOf, setInputs, historyOf, useWorkbench } from './store.ts';
import { withinLimits } from './undo-history.ts';

/**
 * How a change is made. One that says nothing is a step of Undo, and sets the work aside if it
 * loses any text: so no button has to remember to.
 */
export interface Manner {
  /** The user edits the text itself, so nothing is set aside. A run of keys is one step. */
  byHand?: 'key' | 'block';
  /** Starts another case, to which no earlier result belongs. */
  opens?: boolean;
  /** Sets the work aside even if only its choices go. */
  keepsAll?: boolean;
  /** Announced, with an Undo. */
  message?: string;
}

const TYPING_PAUSE_MS = 1000;
/** Undoing this few characters is mending a slip, as Backspace is. */
const SLIP_CHARACTERS = 8;

/** `cause` is `opened`, `undo`, or the paths of the inputs that changed. */
type Keeper = (scene: Scene, cause: string) => void;

let keeper: Keeper | undefined;
let action: (Manner & { begun?: boolean }) | undefined;
let lastKey: { place: string; time: number } | undefined;
let offer: Notice | undefined;
let subjects = 0;

/** Names who takes the work that is about to be replaced. */
export function setAsideWith(keep: Keeper): void {
  keeper = keep;
}

/** Whatever `change` does to the inputs is one step, made in this manner. */
export function changeAs(manner: Manner, change: () => void): void {
  const outer = action;
  action = { ...manner, begun: outer?.begun };
  try {
    change();
  } finally {
    action = outer;
  }
}

/** A notice's Undo means the change that it names, so it goes with the next one. */
function endStep(): void {
  lastKey = undefined;
  if (offer) dismiss(offer);
  offer = undefined;
}

function offerUndo(view: ViewId, message: string, isKept: boolean): void {
  const run = () => {
    useWorkbench.setState({ view });
    undo(view);
  };
  offer = {
    message: isKept && keeper ? `${message} What you had is in Recent.` : message,
    action: { label: 'Undo', run },
  };
  notify(offer);
}

/** Every edit passes through here. `opening` is what the view shows while it has no inputs. */
export function edit<V extends ViewId>(view: V, after: InputsByView[V], opening?: InputsByView[V]): void {
  const before = inputsOf(view) ?? opening;
  const history = historyOf(view);
  const { byHand, opens, keepsAll, message, begun } = action ?? {};
  const changed = before ? changedPaths(before, after) : [];
  if (before && changed.length === 0) return setInputs(view, after);
  const subject = opens ? ++subjects : history.subject;
  if (!before) return setInputs(view, after, { ...history, subject });

  const isKept = !byHand && (keepsAll ? textsOf(before).length > 0 : losesText(before, after));
  if (isKept) keeper?.(sceneOf(view, before), opens ? 'opened' : changed.join());
  const key = byHand === 'key' ? { place: `${view} ${changed.join()}`, time: Date.now() } : undefined;
  const continues =
    begun || (key && key.place === lastKey?.place && key.time - lastKey.time < TYPING_PAUSE_MS);
  const past = continues
    ? history.past
    : withinLimits([...history.past, { inputs: before, subject: history.subject }]);
  endStep();
  lastKey = key;
  if (action) action.begun = true;
  setInputs(view, after, { past, future: [], subject });
  if (message) offerUndo(view, message, isKept);
}

/** Goes to a view with another case. If that replaces work, `message` is shown with an Undo. */
export function openScene({ view, inputs, hidden }: SentScene, message: string): void {
  useWorkbench.setState({ view });
  changeAs({ opens: true, keepsAll: true, message }, () => edit(view, inputs));
  noteHidden(view, hidden);
}

export function undo<V extends ViewId>(view: V): void {
  const { past, future, subject } = historyOf(view);
  const [inputs, target] = [inputsOf(view), past.at(-1)];
  if (!inputs || !target) return;
  // Redo ends with the next edit or reload, so it cannot be the only way to the latest work.
  const latest = future[0]?.inputs ?? inputs;
  if (losesText(latest, target.inputs, SLIP_CHARACTERS)) keeper?.(sceneOf(view, latest), 'undo');
  endStep();
  setInputs(view, target.inputs, {
    past: past.slice(0, -1),
    future: [...future, { inputs, subject }],
    subject: target.subject,
  });
}

export function redo<V extends ViewId>(view: V): void {
  const { past, future, subject } = historyOf(view);
  const [inputs, target] = [inputsOf(view), future.at(-1)];
  if (!inputs || !target) return;
  endStep();
  setInputs(view, target.inputs, {
    past: [...past, { inputs, subject }],
    future: future.slice(0, -1),
    subject: target.subject,
  });
}

export function forgetHistories(): void {
  endStep();
  const histories = VIEW_IDS.map((view) => [
    view,
    { past: [], future: [], subject: historyOf(view).subject },
  ]);
  useWorkbench.setState({ histories: Object.fromEntries(histories) });
}

/** What was worked out for the inputs on screen, or nothing if they were edited meanwhile. */
export async function unlessEdited<T>(answer: Promise<T>): Promise<T | undefined> {
  const { view, inputs: asked } = useWorkbench.getState();
  const result = await answer;
  return sameContent(asked[view] ?? {}, inputsOf(view) ?? {}) ? result : undefined;
}
