import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { LIMITS } from '../../engine/internal.ts';
import { notify } from '../../state/notices.ts';
import { readPaneFile, takingFiles } from '../../ui/InputPane.tsx';
import { useJob } from '../../ui/use-task.ts';
import type { Bundle } from '../../worker/tasks/bundles.ts';

/** Above this, a file is split in the worker, and only the chosen part goes into the editor and into links. */
const LARGEST_EDITED = 256 * 1024;

/** It outlives the view, and is too large for storage. */
const useFile = create<{ loading?: File; bundle?: Bundle & { file: File } }>(() => ({}));

export function useBundle(onText: (text: string) => void) {
  const { loading, bundle } = useFile();
  const { running, progress, output } = useJob('bundles', 'load', loading);
  const cancel = () => useFile.setState({ loading: undefined });
  const arrive = useEffectEvent((loaded: NonNullable<typeof output>) => {
    if (!loading) return;
    cancel();
    if ('failure' in loaded)
      return notify({ tone: 'error', message: `\`${loading.name}\` cannot be used. ${loaded.failure}` });
    useFile.setState({ bundle: { ...loaded, file: loading } });
    onText(loaded.parts[0]?.text ?? '');
  });
  useEffect(() => output && arrive(output), [output]);

  function openOne(chosen: File) {
    if (chosen.size > LIMITS.bundleBytes)
      return notify({
        tone: 'error',
        message: `\`${chosen.name}\` is larger than the limit of ${LIMITS.bundleBytes / 2 ** 20} MiB.`,
      });
    if (chosen.size > LARGEST_EDITED) return useFile.setState({ loading: chosen });
    useFile.setState({ loading: undefined, bundle: undefined });
    readPaneFile(chosen, onText);
  }
  const open = takingFiles(openOne, (text) => openOne(new File([text], 'crds.yaml')));
  return { open, cancel, progress, bundle, loading: running ? loading : undefined };
}

export type BundleFile = ReturnType<typeof useBundle>;
