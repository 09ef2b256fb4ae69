import { use, useEffect, useEffectEvent, useState } from 'react';
import type { LineSpan } from '../../../report/types.ts';
import { LinkingContext } from '../../linking.tsx';
import { StageContext } from '../../stage.ts';
import { excerpts } from '../excerpts.ts';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';
import { onLines } from './decorations.ts';
import { monaco } from './setup.ts';

/** Monaco's own folding is built on this method, which its types leave out. */
interface Hiding {
  setHiddenAreas(ranges: monaco.IRange[], source: string): void;
}

/** Gives a function that hides just the lines it is given, each run behind a line that counts them. */
function folder(editor: Editor): (folds: LineSpan[]) => void {
  let zones: string[] = [];
  return (folds) => {
    const ranges = folds.map(({ line, endLine }) => new monaco.Range(line, 1, endLine, 1));
    (editor as Editor & Hiding).setHiddenAreas(ranges, 'lesson');
    editor.changeViewZones((view) => {
      zones.forEach((zone) => view.removeZone(zone));
      zones = folds.map(({ line, endLine }) => {
        const domNode = document.createElement('div');
        domNode.className = 'lesson-fold';
        domNode.textContent = `… ${endLine - line + 1} lines`;
        const afterColumn = Number.MAX_SAFE_INTEGER;
        return view.addZone({
          afterLineNumber: line - 1,
          afterColumn,
          heightInPx: 16,
          showInHiddenAreas: true,
          domNode,
        });
      });
    });
  };
}

/** Folds as little as lets the text fit its pane, whatever size that takes, and scrolls to the named lines. */
function keepExcerpt(editor: Editor, named: number[], changed?: number[]): () => void {
  const fold = folder(editor);
  const ways = excerpts(editor.getModel()?.getValue().trimEnd().split('\n') ?? [], named, changed);
  const lastLine = (editor.getModel()?.getLineCount() ?? 1) - Number(editor.getValue().endsWith('\n'));
  function fit() {
    const { height } = editor.getLayoutInfo();
    for (const way of ways) {
      const rest = way.at(-1);
      fold(way);
      if (editor.getBottomForLineNumber(rest?.endLine === lastLine ? rest.line - 1 : lastLine) <= height)
        break;
    }
    const [top, bottom] = [
      editor.getTopForLineNumber(named[0] ?? 1),
      editor.getBottomForLineNumber(named.at(-1) ?? 1),
    ];
    editor.setScrollPosition({ scrollTop: Math.min(top, bottom - height), scrollLeft: 0 });
  }
  let frame = 0;
  const refit = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  fit();
  const { layoutInfo, fontInfo } = monaco.editor.EditorOption;
  // A new size or font wraps the lines anew.
  const listener = editor.onDidChangeConfiguration((change) => {
    if (change.hasChanged(layoutInfo) || change.hasChanged(fontInfo)) refit();
  });
  return () => {
    cancelAnimationFrame(frame);
    listener.dispose();
    fold([]);
  };
}

/** Lights the lines that a lesson names, and folds the rest until the reader asks for it. */
export function usePointers(editor: Editor | undefined, { name, value, marks, gutter }: EditorProps): void {
  const pointed = use(StageContext).pointed?.[name];
  const lines = pointed?.text === value ? pointed.lines : undefined;
  const [isOpened, setOpened] = useState(false);
  const isAsked = use(LinkingContext)?.asked?.[name] !== undefined;
  if (isAsked && !isOpened) setOpened(true);

  useEffect(() => {
    if (!editor || !lines) return undefined;
    const painted = editor.createDecorationsCollection(
      lines.map((line) =>
        onLines(
          { line, endLine: line },
          { className: `line-pointed pointed-${line}`, marginClassName: 'margin-pointed' },
        ),
      ),
    );
    return () => painted.clear();
  }, [editor, lines]);

  const changed = useEffectEvent(() =>
    gutter === 'diff'
      ? (marks?.lines ?? []).filter(({ minor }) => !minor).map(({ line }) => line)
      : undefined,
  );
  useEffect(() => {
    if (!editor || !lines || isOpened) return undefined;
    const { CONTENT_VIEW_ZONE, GUTTER_VIEW_ZONE } = monaco.editor.MouseTargetType;
    const unfold = keepExcerpt(editor, lines, changed());
    const listeners = [
      // Nothing is typed or deleted beside lines that cannot be seen.
      editor.onKeyDown(({ keyCode }) => keyCode !== monaco.KeyCode.Tab && setOpened(true)),
      editor.onMouseUp(
        ({ target }) => [CONTENT_VIEW_ZONE, GUTTER_VIEW_ZONE].includes(target.type) && setOpened(true),
      ),
    ];
    return () => {
      listeners.forEach((listener) => listener.dispose());
      unfold();
    };
  }, [editor, lines, isOpened]);
}
