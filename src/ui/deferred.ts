import { useEffect } from 'react';
import { create } from 'zustand';
import { notify } from '../state/notices.ts';

let release = () => {};
const released = new Promise<void>((resolve) => (release = resolve));

/** Lets the deferred parts load. It is called once there is a first answer to read. */
export const releaseDeferred = (): void => release();

/** For a screen that has asked the worker nothing. */
const LONGEST_WAIT_MS = 3000;

/** A hook for a module that the first patch can be read without. It gives nothing until the module is there. */
export function deferred<Module>(load: () => Promise<Module>): () => Module | undefined {
  const useModule = create<Module | undefined>(() => undefined);
  let loading: Promise<unknown> | undefined;
  const fail = () =>
    notify({
      tone: 'error',
      message: 'A part of Patchbay could not be loaded.',
      action: { label: 'Reload', run: () => location.reload() },
    });
  return function useDeferred() {
    useEffect(() => {
      loading ??= released.then(load).then((module) => useModule.setState(module, true), fail);
      const timer = setTimeout(release, LONGEST_WAIT_MS);
      return () => clearTimeout(timer);
    }, []);
    return useModule();
  };
}
