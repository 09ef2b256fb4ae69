import { useSyncExternalStore } from 'react';
import { notify } from '../../state/notices.ts';
import type { MonacoEditor } from './monaco/MonacoEditor.tsx';

let loaded: typeof MonacoEditor | undefined;
let loading = false;
const waiting = new Set<() => void>();

/** Monaco is several times the size of everything else, so it is fetched after the first answer. */
export function allowMonaco(): void {
  if (loading) return;
  loading = true;
  import('./monaco/MonacoEditor.tsx').then(
    (module) => {
      loaded = module.MonacoEditor;
      for (const wake of waiting) wake();
    },
    () =>
      notify({
        tone: 'error',
        message: 'The editor could not be loaded, so the panes are read-only.',
        action: { label: 'Reload', run: () => location.reload() },
      }),
  );
}

/** For a screen that has asked the worker nothing. */
const LONGEST_WAIT_MS = 3000;

function subscribe(wake: () => void) {
  waiting.add(wake);
  const timer = setTimeout(allowMonaco, LONGEST_WAIT_MS);
  return () => {
    waiting.delete(wake);
    clearTimeout(timer);
  };
}

export const useMonacoEditor = () => useSyncExternalStore(subscribe, () => loaded);
