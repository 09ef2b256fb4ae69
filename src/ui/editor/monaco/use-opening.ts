import { use, useEffect, useRef } from 'react';
import type { LineSpan } from '../../../report/types.ts';
import { StageContext, SubjectContext } from '../../stage.ts';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';
import { monaco } from './setup.ts';

/** More than this at a stroke is a new text, and no edit. */
const NEW_TEXT = 100;

/** Scrolls as little as shows the lines. If they do not fit, their beginning counts. */
function bringIntoSight(editor: Editor, { line, endLine }: LineSpan): void {
  const margin = editor.getOption(monaco.editor.EditorOption.lineHeight);
  const highest = editor.getTopForLineNumber(line) - margin;
  const lowest = editor.getBottomForLineNumber(endLine) + 2 * margin - editor.getLayoutInfo().height;
  editor.setScrollTop(Math.min(highest, Math.max(lowest, editor.getScrollTop())));
}

/** Keeps the lines in sight while the pane finds its size, until something else scrolls it. */
function keepInSight(editor: Editor, span: LineSpan): () => void {
  let [top, frame] = [0, 0];
  const show = () => {
    bringIntoSight(editor, span);
    top = editor.getScrollTop();
  };
  const showUnlessMoved = () => {
    const lowest = Math.max(0, editor.getScrollHeight() - editor.getLayoutInfo().height);
    if (editor.getScrollTop() === Math.min(top, lowest)) show();
  };
  show();
  const listeners = [
    editor.onDidLayoutChange(showUnlessMoved),
    // Folding scrolls to the cursor once it is done.
    editor.onDidChangeHiddenAreas(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(show);
    }),
  ];
  const release = () => {
    cancelAnimationFrame(frame);
    listeners.forEach((listener) => listener.dispose());
  };
  listeners.push(editor.onKeyDown(release), editor.onMouseDown(release));
  return release;
}

/** A diff follows its first change. A text of the user's opens on its first mark, and is then left alone. */
export function useOpening(
  editor: Editor | undefined,
  { name, marks, section, gutter = 'source' }: EditorProps,
): void {
  const subject = use(SubjectContext);
  const isDirected = use(StageContext).directed?.includes(name) ?? false;
  const lines = gutter === 'patch' || isDirected || section ? undefined : marks?.lines;
  const opened = useRef<{ subject: number; line: number; release: () => void }>(undefined);

  useEffect(() => {
    const forget = () => {
      opened.current?.release();
      opened.current = undefined;
    };
    const listener = editor?.onDidChangeModelContent(({ changes }) => {
      if (gutter === 'source' && changes.some(({ text }) => text.length > NEW_TEXT)) forget();
    });
    return () => {
      listener?.dispose();
      forget();
    };
  }, [editor, gutter]);

  useEffect(() => {
    const changes = lines?.filter(({ kind, minor }) => kind !== 'folded' && !minor) ?? [];
    const [first, last, before] = [changes[0], changes.at(-1), opened.current];
    if (!editor || !first || !last) return;
    if (before?.subject === subject && (gutter === 'source' || before.line === first.line)) return;
    before?.release();
    const release = keepInSight(editor, { line: first.line, endLine: last.endLine });
    opened.current = { subject, line: first.line, release };
  }, [editor, lines, subject, gutter]);
}
