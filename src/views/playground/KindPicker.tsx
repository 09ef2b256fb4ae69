import type { KindName } from '../../engine/index.ts';
import type { PlaygroundInputs } from '../../state/inputs/playground.ts';
import { Select } from '../../ui/fields.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';

const idOf = (kind: KindName | undefined) => (kind ? `${kind.kind} (${kind.apiVersion})` : '');

export function KindPicker({ inputs: { crd, options }, onChange }: ViewProps<PlaygroundInputs>) {
  const kinds = useTask('editing', 'kinds', crd).output ?? [];
  const choices = [{ value: '', label: 'None: plain documents' }, ...kinds.map(idOf).toSorted().map((id) => ({ value: id, label: id }))];
  return <Select label="Kind of a fragment" choices={choices} value={idOf(options.kind)} onChange={(id) => onChange({ options: { ...options, kind: kinds.find((kind) => idOf(kind) === id) } })} />;
}
