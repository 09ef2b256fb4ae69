import type { PlaygroundInputs } from '../../inputs/playground.ts';
import { KindSelect } from '../../ui/KindSelect.tsx';
import type { ViewProps } from '../../ui/stage.ts';

export function KindPicker({ inputs: { crd, options }, onChange }: ViewProps<PlaygroundInputs>) {
  return (
    <KindSelect
      label="Kind of a fragment"
      none="None: plain documents"
      crd={crd}
      value={options.kind}
      onChange={(kind) => onChange({ options: { ...options, kind } })}
    />
  );
}
