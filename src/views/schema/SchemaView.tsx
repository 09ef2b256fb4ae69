import { useMemo } from 'react';
import { schema, type SchemaInputs } from '../../inputs/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, Segmented, Select } from '../../ui/fields.tsx';
import { InputPane } from '../../ui/InputPane.tsx';
import { KindSelect } from '../../ui/KindSelect.tsx';
import { LinkedLines } from '../../ui/linking.tsx';
import type { ViewProps } from '../../ui/stage.ts';
import { useTask } from '../../ui/use-task.ts';
import { changeWithUndo, ViewFrame } from '../../ui/ViewFrame.tsx';
import { Workspace } from '../../ui/Workspace.tsx';
import { CheckPane } from './CheckPane.tsx';
import { exampleOn, EXAMPLES } from './examples.ts';
import { ExportPane } from './ExportPane.tsx';
import { FieldTree } from './FieldTree.tsx';
import './schema.css';
import { useBundle } from './use-bundle.ts';
import { WhatIfPane } from './WhatIfPane.tsx';

const BLANK = schema();
const CAPTION =
  'How each field merges, and how it should. Markers that you try are laid over the source, which stays as you pasted it.';
const MODES = [
  { value: 'own', label: 'Your CRD or provider' },
  { value: 'built-in', label: 'Built-in kinds' },
] as const;
const FIRST_KIND = { apiVersion: 'apps/v1', kind: 'Deployment' };
const UNMARKED = { markings: [], field: '' };

export function SchemaView(view: ViewProps<SchemaInputs>) {
  const { inputs, onChange } = view;
  const { source, pick, markings, builtIn } = inputs;
  const subject = useMemo(() => ({ source, pick, markings }), [source, pick, markings]);
  const checked = useTask('schema', 'check', subject).output;
  // Markers belong to the CRD that they were tried on.
  const switchTo = (change: Partial<SchemaInputs>) =>
    markings.length > 0 && !exampleOn(inputs)
      ? changeWithUndo(view, { ...UNMARKED, ...change }, 'The markers that you tried were cleared.')
      : onChange({ ...UNMARKED, ...change });
  const { bundle, ...file } = useBundle((text) => switchTo({ source: text, pick: 0 }));
  const part = bundle?.parts.findIndex(({ text }) => text === source) ?? -1;
  const partChoices = useMemo(
    () => [
      { value: -1, label: file.name ?? '' },
      ...(bundle?.parts.map(({ name, counts }, value) => ({
        value,
        label: counts ? `${name} (${counts.singletons} singleton, ${counts.objectLists} object lists)` : name,
      })) ?? []),
    ],
    [bundle, file.name],
  );

  const controls = (
    <>
      <Segmented
        label="Schema"
        choices={MODES}
        value={builtIn ? 'built-in' : 'own'}
        onChange={(mode) => onChange({ builtIn: mode === 'own' ? null : FIRST_KIND })}
      />
      {builtIn && (
        <KindSelect
          bare
          label="Kind"
          value={builtIn}
          onChange={(kind) => onChange({ builtIn: kind ?? FIRST_KIND })}
        />
      )}
      {builtIn && (
        <Checkbox
          label="Only where strategic merge and apply disagree"
          value={inputs.onlyDisagreeing}
          onChange={(onlyDisagreeing) => onChange({ onlyDisagreeing })}
        />
      )}
      {file.running && (
        <>
          <progress value={file.progress} aria-label={`Loading ${file.name}`} />
          <Button onClick={file.cancel}>Cancel</Button>
        </>
      )}
      {!builtIn && bundle && (
        <Select
          bare
          label="Part of the file"
          choices={partChoices}
          value={part}
          onChange={(index) => switchTo({ source: bundle.parts[index]?.text ?? source, pick: 0 })}
        />
      )}
    </>
  );
  const fields = { name: 'Fields', weight: 2, pane: <FieldTree {...view} /> };
  const sourcePane = (
    <InputPane
      name="Source"
      hint="CRDs, or a provider’s schema"
      value={source}
      problem={checked?.problem}
      onChange={(text) => onChange({ source: text })}
      onFile={file.open}
      onPaste={({ previous }) => exampleOn({ ...inputs, source: previous }) && onChange(UNMARKED)}
      documents={checked && { ...checked.documents, onPick: (index) => switchTo({ pick: index }) }}
      placeholder="Paste or drop a CRD, a bundle of them, or the output of `terraform providers schema -json`."
    />
  );
  return (
    <ViewFrame
      {...view}
      examples={EXAMPLES}
      example={exampleOn(inputs)}
      blank={BLANK}
      caption={CAPTION}
      controls={controls}
    >
      <LinkedLines>
        <Workspace
          firstTab="Fields"
          rows={
            builtIn
              ? [[fields]]
              : [
                  [{ name: 'Source', pane: sourcePane }, fields],
                  [
                    {
                      name: 'Check',
                      pane: (
                        <CheckPane {...view} checked={checked} provider={part >= 0 ? bundle : undefined} />
                      ),
                    },
                    { name: 'What if', pane: <WhatIfPane {...view} /> },
                    { name: 'Export', pane: <ExportPane subject={subject} /> },
                  ],
                ]
          }
        />
      </LinkedLines>
    </ViewFrame>
  );
}
