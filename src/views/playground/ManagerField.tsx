import { ABOUT, defaultManager } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { TextField } from '../../ui/fields.tsx';
import type { ViewProps } from '../../ui/stage.ts';

/** A sender that can force its way past other owners is one whose name decides the outcome. */
export function managerDecides({ strategy }: PlaygroundInputs): boolean {
  const { options } = ABOUT[strategy];
  return options.includes('manager') && options.includes('force');
}

export function ManagerField({ inputs: { strategy, options }, onChange }: ViewProps<PlaygroundInputs>) {
  return (
    <TextField
      label="Field manager"
      value={options.manager ?? ''}
      placeholder={defaultManager({ strategy, sender: options.sender })}
      onChange={(manager) => onChange({ options: { ...options, manager } })}
    />
  );
}
