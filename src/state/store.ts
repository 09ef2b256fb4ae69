import { create } from 'zustand';
import { notify } from './notices.ts';
import type { InputsByView, Scene, ViewId } from './scene.ts';

interface Workbench {
  view: ViewId;
  /** A view that has none yet shows its opening example. */
  inputs: Partial<InputsByView>;
}

/** Inputs only: everything else on screen is derived from them in the worker. */
export const useWorkbench = create<Workbench>(() => ({ view: 'playground', inputs: {} }));

export function setInputs<V extends ViewId>(view: V, inputs: InputsByView[V]): void {
  useWorkbench.setState((state) => ({ inputs: { ...state.inputs, [view]: inputs } }));
}

/** Goes to a view with new inputs. If that replaces work, `message` is shown with an Undo. */
export function openScene({ view, inputs }: Scene, message: string): void {
  const state = useWorkbench.getState();
  const replaced = state.inputs[view];
  useWorkbench.setState({ view, inputs: { ...state.inputs, [view]: inputs } });
  if (replaced && JSON.stringify(replaced) !== JSON.stringify(inputs)) {
    notify({ message, action: { label: 'Undo', run: () => setInputs(view, replaced) } });
  }
}
