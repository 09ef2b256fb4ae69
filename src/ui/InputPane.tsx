import type { ReactNode } from 'react';
import { decodeText, LIMITS } from '../engine/internal.ts';
import { changeAs } from '../state/editing.ts';
import { unlessEvidence } from '../state/evidence.ts';
import { notify, notifyFailure } from '../state/notices.ts';
import type { Problem } from '../report/types.ts';
import { CodeEditor } from './editor/CodeEditor.tsx';
import type { EditorProps } from './editor/props.ts';
import { Select } from './fields.tsx';
import { Pane, type PaneProps } from './Pane.tsx';
import { Prose } from './Prose.tsx';
import { Banner } from './status.tsx';
import { OpenFileButton } from './transfer.tsx';
import type { TakeFile } from './use-file-drop.ts';

export function ProblemBanner({ problem }: { problem?: Problem }) {
  return (
    problem && (
      <Banner tone="error" role="alert">
        <p>
          {problem.range && <strong>Line {problem.range.line}: </strong>}
          <Prose>{problem.message}</Prose>
        </p>
      </Banner>
    )
  );
}

/** Hands over a file's text, unless it is too large for a pane, cannot be read, or is an error or a log. */
export function readPaneFile(file: File, onText: (text: string) => void): void {
  if (file.size > LIMITS.paneBytes) {
    const limit = `${LIMITS.paneBytes / 2 ** 20} MiB`;
    notify({ tone: 'error', message: `\`${file.name}\` is larger than the limit of ${limit} for one pane.` });
    return;
  }
  file
    .arrayBuffer()
    .then(decodeText)
    .then(
      (text) => unlessEvidence({ text, isInPane: false }, () => onText(text)),
      (error: unknown) => notifyFailure(`\`${file.name}\` cannot be read.`, error),
    );
}

/** Hands over one file as it is, and several files or a folder as one text. */
export const takingFiles =
  (onFile: (file: File) => void, onText: (text: string) => void): TakeFile =>
  (first, all) => {
    if (all.length <= 1 && !all.some((item) => 'createReader' in item)) return onFile(first);
    import('./folders.ts')
      .then(({ readMany }) => readMany(all, onText))
      .catch((error: unknown) => notifyFailure('Those files cannot be read.', error));
  };

interface InputPaneProps extends Omit<PaneProps, 'children'>, EditorProps {
  onChange: (text: string) => void;
  /** Offers a picker when the text holds several documents. */
  documents?: { labels: string[]; picked: number; onPick: (index: number) => void };
  /** Shown between the heading and the editor. */
  children?: ReactNode;
}

/** A pane to type, paste, drop or open a file in, with its error beneath. */
export function InputPane({
  badges,
  hint,
  actions,
  footer,
  onFile,
  documents,
  children,
  ...editor
}: InputPaneProps) {
  const takeText = (text: string) =>
    changeAs({}, () => {
      editor.onChange(text);
      editor.onPaste?.({ pasted: text, text, previous: editor.value });
    });
  const takeFile = onFile ?? takingFiles((file) => readPaneFile(file, takeText), takeText);
  const several = documents && documents.labels.length > 1 ? documents : undefined;
  return (
    <Pane
      name={editor.name}
      badges={badges}
      hint={several ? undefined : hint}
      footer={footer}
      onFile={takeFile}
      actions={
        <>
          {several && (
            <Select
              bare
              label={`Document in ${editor.name}`}
              value={several.picked}
              onChange={several.onPick}
              choices={several.labels.map((label, value) => ({
                value,
                label: `${value + 1} of ${several.labels.length}: ${label}`,
              }))}
            />
          )}
          {actions}
          <OpenFileButton label={`Open a file in ${editor.name}`} multiple onFile={takeFile} />
        </>
      }
    >
      {children}
      <CodeEditor {...editor} />
      <ProblemBanner problem={editor.problem} />
    </Pane>
  );
}
