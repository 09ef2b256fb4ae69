import { useState } from 'react';
import type { SchemaInputs } from '../../inputs/schema.ts';
import { CodeEditor } from '../../ui/editor/CodeEditor.tsx';
import { Select } from '../../ui/fields.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { CopyButton, DownloadButton } from '../../ui/transfer.tsx';
import { useTask } from '../../ui/use-task.ts';

const FORMS = [
  {
    value: 'crd',
    label: 'Edited CRD',
    file: 'crd.yaml',
    language: undefined,
    empty: 'The CRD with your markers appears here.',
  },
  {
    value: 'kubebuilder',
    label: 'kubebuilder markers',
    file: 'markers.go',
    language: 'go',
    empty: 'No field has a marker yet.',
  },
  {
    value: 'upjet',
    label: 'upjet configuration',
    file: 'config.go',
    language: 'go',
    empty: 'Change the marker of a list or map under `spec.forProvider`, and its configuration appears here.',
  },
] as const;

export function ExportPane({
  subject,
}: {
  subject: Pick<SchemaInputs, 'source' | 'pick' | 'markings' | 'version'>;
}) {
  const [chosen, choose] = useState<(typeof FORMS)[number]['value']>('crd');
  const { output, pending, late } = useTask('schema', 'exports', subject, 'background');
  const text = output?.[chosen] ?? '';
  const disabled = pending || text === '';
  const { file, language, empty } = FORMS.find(({ value }) => value === chosen) ?? FORMS[0];
  const actions = (
    <>
      <Select bare label="Export as" choices={FORMS} value={chosen} onChange={choose} />
      <CopyButton label="Copy the export" text={text} disabled={disabled} />
      <DownloadButton label="Download the export" name={file} text={text} disabled={disabled} />
    </>
  );
  return (
    <Pane name="Export" actions={actions}>
      <CodeEditor
        name="Export"
        gutter="diff"
        language={language}
        value={text}
        stale={late}
        placeholder={empty}
      />
    </Pane>
  );
}
