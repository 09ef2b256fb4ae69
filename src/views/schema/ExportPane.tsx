import { Download } from 'lucide-react';
import { useState } from 'react';
import type { Versioned } from '../../report/schema.ts';
import { notifyFailure } from '../../state/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { CodeEditor } from '../../ui/editor/CodeEditor.tsx';
import { Select } from '../../ui/fields.tsx';
import { Pane } from '../../ui/Pane.tsx';
import { CopyButton, download, DownloadButton } from '../../ui/transfer.tsx';
import { useTask } from '../../ui/use-task.ts';
import { background } from '../../worker/client.ts';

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

interface ExportPaneProps {
  subject: Versioned;
  /** The file of CRDs that Source holds a part of. */
  whole?: { file: File; markings: Versioned['markings'] };
}

function downloadWhole(whole: NonNullable<ExportPaneProps['whole']>): void {
  const { name } = whole.file;
  background.call('bundles', 'marked', whole).then(
    (text) => download(name, text),
    (error: unknown) => notifyFailure(`\`${name}\` cannot be read again.`, error),
  );
}

export function ExportPane({ subject, whole }: ExportPaneProps) {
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
  const footer = whole && chosen === 'crd' && (
    <Button variant="quiet" icon={Download} onClick={() => downloadWhole(whole)}>
      The whole file, with all your markers
    </Button>
  );
  return (
    <Pane name="Export" actions={actions} footer={footer}>
      <CodeEditor
        name="Export"
        gutter="diff"
        language={language}
        value={text}
        marks={chosen === 'crd' ? output?.crdMarks : undefined}
        stale={late}
        placeholder={empty}
      />
    </Pane>
  );
}
