import { create } from 'zustand';
import type { InputsByView, ViewId } from './scene.ts';
import { EMPTY_TRAIL, type Trail } from './trail.ts';

interface Workbench {
  view: ViewId;
  /** A view that has none yet shows its opening example. */
  inputs: Partial<InputsByView>;
  trails: { [V in ViewId]?: Trail<InputsByView[V]> };
}

/** Inputs only: everything else on screen is derived from them in the worker. `editing.ts` changes them. */
export const useWorkbench = create<Workbench>(() => ({ view: 'playground', inputs: {}, trails: {} }));

export const inputsOf = <V extends ViewId>(view: V): InputsByView[V] | undefined =>
  useWorkbench.getState().inputs[view];

export function trailOf<V extends ViewId>(view: V, state = useWorkbench.getState()): Trail<InputsByView[V]> {
  return state.trails[view] ?? EMPTY_TRAIL;
}

/** Tells the case on screen from every other. */
export const caseOnScreen = (state = useWorkbench.getState()): string =>
  `${state.view} ${trailOf(state.view, state).subject}`;

/** Keeps nothing of what was there. */
export function setInputs<V extends ViewId>(view: V, inputs: InputsByView[V], trail = trailOf(view)): void {
  useWorkbench.setState((state) => ({
    inputs: { ...state.inputs, [view]: inputs },
    trails: { ...state.trails, [view]: trail },
  }));
}
