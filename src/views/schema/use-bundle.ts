import { useEffect, useEffectEvent, useState } from 'react';
import { LIMITS } from '../../engine/internal.ts';
import { notify } from '../../state/notices.ts';
import { readPaneFile } from '../../ui/InputPane.tsx';
import { useJob } from '../../ui/use-task.ts';

/** Above this, a file is split in the worker, and only the chosen part goes into the editor and into links. */
const LARGEST_EDITED = 256 * 1024;

export function useBundle(onText: (text: string) => void) {
  const [file, setFile] = useState<File>();
  const { running, progress, output, cancel } = useJob('bundles', 'load', file);
  const arrive = useEffectEvent((loaded: NonNullable<typeof output>) => {
    if ('failure' in loaded)
      notify({ tone: 'error', message: `\`${file?.name}\` cannot be used. ${loaded.failure}` });
    else onText(loaded.parts[0]?.text ?? '');
  });
  useEffect(() => output && arrive(output), [output]);

  function open(chosen: File) {
    if (chosen.size > LIMITS.bundleBytes)
      return notify({
        tone: 'error',
        message: `\`${chosen.name}\` is larger than the limit of ${LIMITS.bundleBytes / 2 ** 20} MiB.`,
      });
    setFile(chosen.size > LARGEST_EDITED ? chosen : undefined);
    if (chosen.size <= LARGEST_EDITED) readPaneFile(chosen, onText);
  }
  return {
    open,
    cancel,
    running,
    progress,
    name: file?.name,
    bundle: output && 'parts' in output ? output : undefined,
  };
}
