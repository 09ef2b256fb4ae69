import { useMemo } from 'react';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, choicesOf, Segmented, Select } from '../../ui/fields.tsx';
import { KindSelect } from '../../ui/KindSelect.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import type { TaskOutput } from '../../worker/tasks.ts';
import type { BundleFile } from './use-bundle.ts';

const MODES = choicesOf({ own: 'Your CRD or provider', 'built-in': 'Built-in kinds' });
const FIRST_KIND = { apiVersion: 'apps/v1', kind: 'Deployment' };

interface SchemaControlsProps extends ViewProps<SchemaInputs> {
  checked?: TaskOutput<'schema', 'check'>;
  file: BundleFile;
  /** The part of the file that Source holds, or -1. */
  part: number;
  onPart: (text: string) => void;
}

export function SchemaControls({ inputs, onChange, checked, file, part, onPart }: SchemaControlsProps) {
  const { builtIn, version } = inputs;
  const { bundle, loading } = file;
  const { versions = [], storedVersion = '' } = checked ?? {};
  const partChoices = useMemo(
    () => [
      ...(part < 0 ? [{ value: -1, label: `Choose from ${bundle?.file.name}` }] : []),
      ...(bundle?.parts.map(({ name, counts }, value) => ({
        value,
        label: counts ? `${name} (${counts.singletons} singleton, ${counts.objectLists} object lists)` : name,
      })) ?? []),
    ],
    [bundle, part],
  );
  return (
    <>
      <Segmented
        label="Schema"
        choices={MODES}
        value={builtIn ? 'built-in' : 'own'}
        onChange={(mode) => onChange({ builtIn: mode === 'own' ? null : FIRST_KIND, search: '' })}
      />
      {builtIn && (
        <>
          <KindSelect
            bare
            label="Kind"
            value={builtIn}
            onChange={(kind) => onChange({ builtIn: kind ?? FIRST_KIND, search: '' })}
          />
          <Checkbox
            label="Only where strategic merge and apply disagree"
            value={inputs.onlyDisagreeing}
            onChange={(onlyDisagreeing) => onChange({ onlyDisagreeing })}
          />
        </>
      )}
      {loading && (
        <>
          <progress value={file.progress} aria-label={`Loading ${loading.name}`} />
          <Button onClick={file.cancel}>Cancel</Button>
        </>
      )}
      {!builtIn && bundle && (
        <Select
          bare
          label="Part of the file"
          choices={partChoices}
          value={part}
          onChange={(index) => bundle.parts[index] && onPart(bundle.parts[index].text)}
        />
      )}
      {!builtIn && versions.length > 1 && (
        <Select
          bare
          label="Version"
          choices={versions.map((value) => ({
            value,
            label: value === storedVersion ? `${value} (stored)` : value,
          }))}
          value={versions.includes(version) ? version : storedVersion}
          onChange={(chosen) => onChange({ version: chosen })}
        />
      )}
    </>
  );
}
