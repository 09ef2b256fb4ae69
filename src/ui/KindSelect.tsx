import type { KindName } from '../engine/internal.ts';
import { plainChoices, Select } from './fields.tsx';
import { useTask } from './use-task.ts';

const idOf = (kind: KindName | undefined) => (kind ? `${kind.kind} (${kind.apiVersion})` : '');

interface KindSelectProps {
  label: string;
  bare?: boolean;
  /** Names the choice of no kind, if that is allowed. */
  none?: string;
  /** Its kinds are offered too. */
  crd?: string;
  value: KindName | undefined;
  onChange: (kind: KindName | undefined) => void;
}

export function KindSelect({ none, crd = '', value, onChange, ...naming }: KindSelectProps) {
  const kinds = useTask('editing', 'kinds', crd).output ?? [];
  const choices = [
    ...(none ? [{ value: '', label: none }] : []),
    ...plainChoices(kinds.map(idOf).toSorted()),
  ];
  return (
    <Select
      {...naming}
      choices={choices}
      value={idOf(value)}
      onChange={(id) => onChange(kinds.find((kind) => idOf(kind) === id))}
    />
  );
}
