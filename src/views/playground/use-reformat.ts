import { useRef } from 'react';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import type { Format } from '../../report/types.ts';
import { changeAs, unlessEdited } from '../../state/editing.ts';
import type { ViewProps } from '../../ui/stage.ts';
import { engine } from '../../worker/client.ts';

/** Switches between YAML and JSON. Switching back gives a typed patch as it was typed, comments and all. */
export function useReformat({ inputs: { patch }, onChange }: ViewProps<PlaygroundInputs>) {
  const last = useRef<{ typed: string; converted: string }>(undefined);
  return async (format: Format) => {
    if (patch === null) return onChange({ format });
    if (last.current?.converted === patch) {
      const { typed } = last.current;
      last.current = undefined;
      return changeAs({ byHand: 'block' }, () => onChange({ format, patch: typed }));
    }
    const converted = await unlessEdited(engine.call('editing', 'reformat', { text: patch, format }));
    if (converted === undefined) return;
    last.current = { typed: patch, converted };
    onChange({ format, patch: converted });
  };
}
