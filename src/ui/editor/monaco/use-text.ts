import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { differingSpan, slicerOf, spliced } from '../../../engine/internal.ts';
import { changeAs, type Manner } from '../../../state/editing.ts';
import type { monaco } from './setup.ts';
import { isHuge, type EditorProps } from '../props.ts';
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

/** Pasting over a block, or wiping most of a text at a stroke, replaces work rather than edits it. */
function mannerOf(changes: monaco.editor.IModelContentChange[], previous: string): Manner {
  const removed = changes.reduce((sum, { rangeLength }) => sum + rangeLength, 0);
  const inserted = changes.map(({ text }) => text).join('');
  const wipes = removed > 1 && removed >= previous.length / 2;
  if (wipes || (removed > PASTE_LENGTH && inserted.length > PASTE_LENGTH)) return {};
  return { byHand: removed + inserted.length > PASTE_LENGTH || inserted.includes('\n') ? 'block' : 'key' };
}

/** Asking the editor would join all its lines again, at each key. */
function textAfter(editor: Editor, previous: string, changes: monaco.editor.IModelContentChange[]): string {
  // Changes come from the end of the text to its start.
  const text = changes.reduce(
    (rest, { rangeOffset, rangeLength, text: inserted }) =>
      spliced(rest, rangeOffset, rangeOffset + rangeLength, inserted),
    previous,
  );
  // The editor's offsets are not the text's where it has evened out line endings or dropped a byte order mark.
  return text.length === editor.getModel()?.getValueLength() && slicerOf(previous)(0, 1) !== '\uFEFF'
    ? text
    : editor.getValue();
}

/** Keeps an editor's text and `props.value` in step, in both directions. */
export function useText(editor: Editor | undefined, props: EditorProps): void {
  const { value, generated, onChange } = props;
  const computed = generated ?? !onChange;
  /** The text that both sides last agreed on. Monaco's own may differ from it in line endings. */
  const agreed = useRef(value);
  const replacing = useRef(false);

  const report = useEffectEvent(
    (text: string, changes: monaco.editor.IModelContentChange[], pasted?: string) => {
      const previous = agreed.current;
      agreed.current = text;
      changeAs(mannerOf(changes, previous), () => {
        props.onChange?.(text);
        if (pasted !== undefined) props.onPaste?.({ pasted, text, previous });
      });
    },
  );

  // As an edit it would take many seconds. It goes to the store, and comes back as a new editor's text.
  const divertHugePaste = useEffectEvent((event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const [model, selection] = [editor?.getModel(), editor?.getSelection()];
    if (!isHuge(pasted) || !onChange || !model || !selection || !editor?.hasTextFocus()) return;
    event.preventDefault();
    event.stopPropagation();
    const [previous, own] = [agreed.current, model.getValue()];
    const text =
      own.slice(0, model.getOffsetAt(selection.getStartPosition())) +
      pasted +
      own.slice(model.getOffsetAt(selection.getEndPosition()));
    changeAs({}, () => {
      onChange(text);
      props.onPaste?.({ pasted, text, previous });
    });
  });

  useEffect(() => {
    const host = editor?.getContainerDomNode();
    const listener = (event: ClipboardEvent) => divertHugePaste(event);
    host?.addEventListener('paste', listener, true);
    return () => host?.removeEventListener('paste', listener, true);
  }, [editor]);

  useEffect(() => {
    if (!editor) return undefined;
    if (!isHuge(agreed.current)) foldManagedFields(editor);
    const listener = editor.onDidChangeModelContent(({ changes }) => {
      if (replacing.current) return;
      const block = changes.find(({ text }) => text.length > PASTE_LENGTH);
      report(textAfter(editor, agreed.current, changes), changes, block?.text);
      if (block?.text.includes('managedFields')) setTimeout(() => foldManagedFields(editor));
    });
    return () => listener.dispose();
  }, [editor]);

  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (!editor || !model || value === agreed.current) return;
    agreed.current = value;
    const [view, old] = [editor.saveViewState(), model.getValue()];
    replacing.current = true;
    // Undo is the store's, so the editor's own stack is never added to.
    if (isHuge(value) || model.canUndo() || model.getEOL() !== '\n' || value.includes('\r'))
      model.setValue(value);
    else model.applyEdits([smallestEdit(model, value)]);
    replacing.current = false;
    editor.restoreViewState(view);
    if (computed) return;
    foldManagedFields(editor);
    if (!editor.hasTextFocus()) return;
    // After Undo, typing goes on where the text changed.
    const position = model.getPositionAt(differingSpan(old, model.getValue()).freshEnd);
    editor.setPosition(position);
    editor.revealPositionInCenterIfOutsideViewport(position);
  }, [editor, value, computed]);
}
