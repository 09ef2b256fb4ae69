import type { ReactNode } from 'react';
import type { Format, ShownPatch } from '../../report/types.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import type { EditorProps } from '../editor/props.ts';
import { choicesOf, Segmented } from '../fields.tsx';
import { ProblemBanner, readPaneFile } from '../InputPane.tsx';
import { Pane } from '../Pane.tsx';
import { Badge } from '../status.tsx';
import { formatBytes, formatOf } from '../text.ts';
import { CopyButton, DownloadButton } from '../transfer.tsx';
import { PatchLegend } from './legends.tsx';

const FORMATS = choicesOf<Format>({ yaml: 'YAML', json: 'JSON' });

interface PatchPaneProps extends Omit<EditorProps, 'name' | 'marks'> {
  patch?: ShownPatch;
  format: Format;
  onFormat: (format: Format) => void;
  /** Shown under the editor. */
  children?: ReactNode;
}

/** A request's body with its directives highlighted, its size and its content type. */
export function PatchPane({ patch, format, onFormat, children, ...editor }: PatchPaneProps) {
  const { value, onChange } = editor;
  const isUnusable = value === '' || editor.stale;
  return (
    <Pane
      name="Patch"
      badges={patch && <Badge>{formatBytes(patch.bytes)}</Badge>}
      hint={patch ? undefined : 'what will be sent'}
      onFile={onChange && ((file) => readPaneFile(file, onChange))}
      footer={
        patch && (
          <>
            <PatchLegend marks={patch.marks} />
            <code className="truncate" title="Content type">
              {patch.contentType}
            </code>
          </>
        )
      }
      actions={
        <>
          <Segmented compact label="Format" choices={FORMATS} value={format} onChange={onFormat} />
          <CopyButton label="Copy the patch" text={value} disabled={isUnusable} />
          <DownloadButton
            label="Download the patch"
            name={`patch.${formatOf(value)}`}
            text={value}
            disabled={isUnusable}
          />
        </>
      }
    >
      <CodeEditor name="Patch" gutter="patch" marks={patch?.marks} {...editor} />
      <ProblemBanner problem={editor.problem} />
      {children}
    </Pane>
  );
}
