import { use, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { LineSpan, Marks } from '../../../report/types.ts';
import { LinkingContext } from '../../linking.tsx';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';
import { decorationsFor, onLines } from './decorations.ts';
import { monaco } from './setup.ts';
import { useOpening } from './use-opening.ts';

/** Lines decorated beyond the viewport, so that most scrolling repaints nothing. */
const MARGIN = 200;

function visibleLines(editor: Editor): LineSpan {
  const ranges = editor.getVisibleRanges();
  return { line: ranges[0]?.startLineNumber ?? 1, endLine: ranges.at(-1)?.endLineNumber ?? 1 };
}

function reveal(editor: Editor, line: number): void {
  const top = editor.getTopForLineNumber(line);
  const { height } = editor.getLayoutInfo();
  const room = 2 * editor.getOption(monaco.editor.EditorOption.lineHeight);
  // Scrolling by position, since revealing a line would also unfold it and scroll sideways.
  if (top < editor.getScrollTop() || top > editor.getScrollTop() + height - room)
    editor.setScrollTop(top - height / 3);
}

/** Paints the marks near the lines in view, until what it returns is called. */
function paintMarks(editor: Editor, marks: Marks, managers: readonly string[]): () => void {
  const painted = editor.createDecorationsCollection();
  let window: LineSpan | undefined;
  const paint = () => {
    const { line, endLine } = visibleLines(editor);
    if (window && window.line <= line && endLine <= window.endLine) return;
    window = { line: line - MARGIN, endLine: endLine + MARGIN };
    painted.set(decorationsFor(marks, managers, window));
  };
  paint();
  const scrolling = editor.onDidScrollChange(paint);
  return () => {
    scrolling.dispose();
    painted.clear();
  };
}

export function useMarks(editor: Editor | undefined, props: EditorProps): void {
  const { marks, managers, problem } = props;
  const painting = useRef<{ of: string; stop: () => void }>(undefined);
  useLayoutEffect(() => {
    // Each answer brings new marks for every pane, and most say what the last did of the same text.
    const of = JSON.stringify([editor?.getId(), editor?.getModel()?.getVersionId(), marks, managers]);
    if (painting.current?.of === of) return;
    painting.current?.stop();
    painting.current = editor && marks && { of, stop: paintMarks(editor, marks, managers ?? []) };
  }, [editor, marks, managers]);

  useOpening(editor, props);

  useEffect(() => {
    const model = editor?.getModel();
    if (!model) return;
    const range = problem?.range;
    const markers = range && {
      severity: monaco.MarkerSeverity.Error,
      message: problem.message.replaceAll('`', ''),
      startLineNumber: range.line,
      startColumn: range.column,
      endLineNumber: range.endLine,
      endColumn: range.endColumn,
    };
    monaco.editor.setModelMarkers(model, 'patchbay', markers ? [markers] : []);
    if (editor && range && !editor.hasTextFocus()) reveal(editor, range.line);
  }, [editor, problem]);
}

/** Reports the cursor and pointer, and lights the lines that are linked to them. */
export function useLinking(editor: Editor | undefined, { name }: EditorProps): void {
  const linking = use(LinkingContext);
  const spotAt = ({ lineNumber, column }: monaco.IPosition) => ({ pane: name, line: lineNumber, column });
  const onCursor = useEffectEvent((position: monaco.IPosition) => linking?.moveCursor(spotAt(position)));
  const onPointer = useEffectEvent((position?: monaco.IPosition) =>
    linking?.movePointer(position && spotAt(position)),
  );

  useEffect(() => {
    if (!editor) return undefined;
    let pointed: number | undefined;
    const point = (position?: monaco.IPosition) => {
      if (position?.lineNumber === pointed) return;
      pointed = position?.lineNumber;
      onPointer(position);
    };
    const listeners = [
      editor.onDidChangeCursorPosition(({ position }) => editor.hasTextFocus() && onCursor(position)),
      editor.onMouseMove(({ target }) => point(target.position ?? undefined)),
      editor.onMouseLeave(() => point()),
    ];
    return () => listeners.forEach((listener) => listener.dispose());
  }, [editor]);

  const lit = linking?.lit;
  useEffect(() => {
    const spans = lit?.lines[name];
    if (!editor || !lit || !spans?.[0]) return undefined;
    const painted = editor.createDecorationsCollection(
      spans.map((span) => onLines(span, { className: 'line-linked' })),
    );
    if (lit.reveal && lit.from !== name) reveal(editor, spans[0].line);
    return () => painted.clear();
  }, [editor, lit, name]);
}
