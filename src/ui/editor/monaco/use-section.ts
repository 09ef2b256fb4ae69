import { useEffect, useEffectEvent } from 'react';
import type { EditorProps } from '../props.ts';
import type { Editor } from './create-editor.ts';

/** Scrolls to the chosen object when it becomes another, but never away from what is being typed. */
export function useSection(editor: Editor | undefined, { section }: EditorProps): void {
  const scroll = useEffectEvent(() => {
    if (editor && section?.line && !editor.hasTextFocus())
      editor.setScrollTop(editor.getTopForLineNumber(section.line));
  });
  const key = section?.line && section.key;
  useEffect(() => {
    if (editor && key) scroll();
  }, [editor, key]);
}
