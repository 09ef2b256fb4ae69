import { useEffect, useEffectEvent, useRef } from 'react';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';

/** Keeps the chosen object on top, but never scrolls away from what is being read or typed. */
export function useSection(editor: Editor | undefined, { section }: EditorProps): void {
  const { key, line, nameLine = line, isFolded } = section ?? {};
  const isInUse = useRef(false);
  const scroll = useEffectEvent(() => {
    const top = isFolded ? nameLine : line;
    if (!editor || !top || isInUse.current) return;
    if (!editor.hasTextFocus()) editor.setPosition({ lineNumber: top, column: 1 });
    editor.setScrollPosition({ scrollTop: editor.getTopForLineNumber(top), scrollLeft: 0 });
  });

  useEffect(() => {
    if (!editor) return undefined;
    let frame = 0;
    const scrollSoon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => scroll());
    };
    const hold = () => void (isInUse.current = true);
    const host = editor.getContainerDomNode();
    const uses = new AbortController();
    for (const type of ['keydown', 'input', 'pointerdown', 'wheel'])
      host.addEventListener(type, hold, { capture: true, passive: true, signal: uses.signal });
    const listeners = [
      editor.onDidChangeModelContent(({ changes }) => {
        const length = editor.getModel()?.getValueLength();
        if (!changes.some(({ text }) => text.length > 1 && text.length === length)) return;
        isInUse.current = false;
        scrollSoon();
      }),
      // Folding scrolls to the cursor once it is done.
      editor.onDidChangeHiddenAreas(scrollSoon),
    ];
    return () => {
      cancelAnimationFrame(frame);
      uses.abort();
      listeners.forEach((listener) => listener.dispose());
    };
  }, [editor]);

  useEffect(() => {
    if (key && !editor?.hasTextFocus()) isInUse.current = false;
  }, [editor, key]);
  useEffect(() => {
    if (!isFolded) return undefined;
    isInUse.current = false;
    // The last lines reach the top only once the editor has shrunk.
    const listener = editor?.onDidLayoutChange(() => scroll());
    return () => listener?.dispose();
  }, [editor, isFolded]);
  useEffect(() => scroll(), [editor, key, line, nameLine, isFolded]);
}
