import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { monaco } from './setup.ts';
import type { EditorProps } from '../props.ts';
import { foldManagedFields, type Editor } from './create-editor.ts';

/** Longer than a key press, and shorter than any patch command. */
const PASTE_LENGTH = 20;

/** Replacing the whole text would make the editor colour and draw every line again. */
function smallestEdit(
  model: monaco.editor.ITextModel,
  text: string,
): monaco.editor.IIdentifiedSingleEditOperation {
  const [old, fresh] = [model.getLinesContent(), text.split('\n')];
  const shorter = Math.min(old.length, fresh.length) - 1;
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const last = old.length - tail;
  return {
    range: {
      startLineNumber: head + 1,
      startColumn: 1,
      endLineNumber: last,
      endColumn: model.getLineMaxColumn(last),
    },
    text: fresh.slice(head, fresh.length - tail).join('\n'),
  };
}

/** Keeps an editor's text and `props.value` in step, in both directions. */
export function useText(editor: Editor | undefined, props: EditorProps): void {
  const { value, generated, onChange } = props;
  const computed = generated ?? !onChange;
  /** The text that both sides last agreed on. Monaco's own may differ from it in line endings. */
  const agreed = useRef(value);
  const replacing = useRef(false);

  const report = useEffectEvent((text: string, pasted?: string) => {
    const previous = agreed.current;
    agreed.current = text;
    props.onChange?.(text);
    if (pasted !== undefined) props.onPaste?.({ pasted, text, previous });
  });

  useEffect(() => {
    if (!editor) return undefined;
    foldManagedFields(editor);
    const listener = editor.onDidChangeModelContent(({ changes, isUndoing, isRedoing }) => {
      if (replacing.current) return;
      const block = changes.find(({ text }) => text.length > PASTE_LENGTH);
      report(editor.getValue(), isUndoing || isRedoing ? undefined : block?.text);
      if (block?.text.includes('managedFields')) setTimeout(() => foldManagedFields(editor));
    });
    return () => listener.dispose();
  }, [editor]);

  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (!editor || !model || value === agreed.current) return;
    agreed.current = value;
    const view = editor.saveViewState();
    replacing.current = true;
    if (computed) {
      if (model.canUndo() || model.getEOL() !== '\n') model.setValue(value);
      else model.applyEdits([smallestEdit(model, value)]);
    } else {
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: value }], () => null);
      model.pushStackElement();
      foldManagedFields(editor);
    }
    replacing.current = false;
    editor.restoreViewState(view);
  }, [editor, value, computed]);
}
