import type { Subresource } from '../../engine/internal.ts';
import { SUBRESOURCES } from '../../inputs/sending.ts';
import { plainChoices, Select } from '../fields.tsx';

const CHOICES = [{ value: '', label: 'None' } as const, ...plainChoices(SUBRESOURCES)];

export function SubresourceSelect({
  value,
  onChange,
}: {
  value?: Subresource;
  onChange: (value: Subresource | undefined) => void;
}) {
  return (
    <Select
      label="Subresource"
      choices={CHOICES}
      value={value ?? ''}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
