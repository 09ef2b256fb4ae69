import { useMemo, useState } from 'react';
import type { KindName } from '../engine/internal.ts';
import { Checkbox } from './fields.tsx';
import { useTask } from './use-task.ts';

/** A view's inputs as they may leave this browser, and the control that says so. They are absent until they have been checked. */
export function useRedacted<Inputs extends object>(inputs: Inputs) {
  const [hides, setHides] = useState(true);
  const request = useMemo(
    () => ({ inputs, kind: (inputs as { options?: { kind?: KindName } }).options?.kind }),
    [inputs],
  );
  const { output, pending } = useTask('export', 'redact', request);
  const checked = pending ? undefined : output;
  const hint = hides
    ? 'They are replaced by placeholders, also in annotations and patches. Equal values stay equal.'
    : 'Anyone who gets this can read them.';
  return {
    inputs: checked && (hides && checked.count > 0 ? (checked.inputs as Inputs) : inputs),
    control: output && output.count > 0 && (
      <Checkbox label="Hide the Secret’s values" hint={hint} value={hides} onChange={setHides} />
    ),
  };
}
