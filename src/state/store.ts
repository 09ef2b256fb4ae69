import { create } from 'zustand';
import type { InputsByView, ViewId } from './scene.ts';
import { NO_HISTORY, type UndoHistory } from './undo-history.ts';

interface Workbench {
  view: ViewId;
  /** A view that has none yet shows its opening example. */
  inputs: Partial<InputsByView>;
  histories: { [V in ViewId]?: UndoHistory<InputsByView[V]> };
}

/** Inputs only: everything else on screen is derived from them in the worker. `editing.ts` changes them. */
export const useWorkbench = create<Workbench>(() => ({ view: 'playground', inputs: {}, histories: {} }));

export const inputsOf = <V extends ViewId>(view: V): InputsByView[V] | undefined =>
  useWorkbench.getState().inputs[view];

export function historyOf<V extends ViewId>(
  view: V,
  state = useWorkbench.getState(),
): UndoHistory<InputsByView[V]> {
  return state.histories[view] ?? NO_HISTORY;
}

/** Tells the case on screen from every other. */
export const caseOnScreen = (state = useWorkbench.getState()): string =>
  `${state.view} ${historyOf(state.view, state).subject}`;

/** Keeps nothing of what was there. */
export function setInputs<V extends ViewId>(
  view: V,
  inputs: InputsByView[V],
  history = historyOf(view),
): void {
  useWorkbench.setState((state) => ({
    inputs: { ...state.inputs, [view]: inputs },
    histories: { ...state.histories, [view]: history },
  }));
}
