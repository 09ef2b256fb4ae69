import type { Subresource } from '../../engine/internal.ts';
import { Select } from '../fields.tsx';

const CHOICES = [
  { value: '', label: 'None' },
  { value: 'status', label: 'status' },
  { value: 'scale', label: 'scale' },
  { value: 'resize', label: 'resize' },
  { value: 'ephemeralcontainers', label: 'ephemeralcontainers' },
] as const;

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
