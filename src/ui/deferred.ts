import { useSyncExternalStore } from 'react';
import { notify } from '../state/notices.ts';

let release = () => {};
const released = new Promise<void>((resolve) => (release = resolve));

/** Lets the deferred parts load. It is called once there is a first answer to read. */
export const releaseDeferred = (): void => release();

/** For a screen that has asked the worker nothing. */
const LONGEST_WAIT_MS = 3000;

/** A hook for a module that the first patch can be read without. It gives nothing until the module is there. */
export function deferred<Module>(load: () => Promise<Module>): () => Module | undefined {
  let loaded: Module | undefined;
  let loading: Promise<unknown> | undefined;
  const waiting = new Set<() => void>();
  const arrive = (module: Module) => {
    loaded = module;
    for (const wake of waiting) wake();
  };
  const fail = () =>
    notify({
      tone: 'error',
      message: 'A part of Patchbay could not be loaded.',
      action: { label: 'Reload', run: () => location.reload() },
    });
  function subscribe(wake: () => void) {
    loading ??= released.then(load).then(arrive, fail);
    waiting.add(wake);
    const timer = setTimeout(release, LONGEST_WAIT_MS);
    return () => {
      waiting.delete(wake);
      clearTimeout(timer);
    };
  }
  return function useDeferred() {
    return useSyncExternalStore(subscribe, () => loaded);
  };
}
