import { useEffect, useEffectEvent } from 'react';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';

/** Scrolls to the chosen object when it becomes another, but never away from what is being typed. */
export function useSection(editor: Editor | undefined, { section }: EditorProps): void {
  const scroll = useEffectEvent(() => {
    if (!editor || !section?.line || editor.hasTextFocus()) return;
    // Folding scrolls to the cursor once it is done.
    editor.setPosition({ lineNumber: section.line, column: 1 });
    editor.setScrollTop(editor.getTopForLineNumber(section.line));
  });
  const key = section?.line && section.key;
  useEffect(() => {
    if (editor && key) scroll();
  }, [editor, key]);
}
