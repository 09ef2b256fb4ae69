import { use, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { StageContext } from '../../stage.ts';
import type { EditorProps } from '../props.ts';
import { propsOfModel } from './assistance.ts';
import { changingOptions, createEditor, languageOf, type Editor } from './create-editor.ts';
import { monaco } from './setup.ts';
import { useLinking, useMarks } from './use-marks.ts';
import { usePointers } from './use-pointers.ts';
import { useSection } from './use-section.ts';
import { useText } from './use-text.ts';

export function MonacoEditor(props: EditorProps) {
  const stage = use(StageContext);
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const create = useEffectEvent((element: HTMLElement) => createEditor(element, props, stage));
  const latestProps = useEffectEvent(() => props);

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const created = create(host.current);
    const model = created.getModel();
    if (model) propsOfModel.set(model, () => latestProps());
    setEditor(created);
    // The editor made its model, so it disposes of that too.
    return () => created.dispose();
  }, []);

  const options = JSON.stringify(changingOptions(props, stage));
  useLayoutEffect(() => editor?.updateOptions(JSON.parse(options)), [editor, options]);

  const language = languageOf(props);
  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (model) monaco.editor.setModelLanguage(model, language);
  }, [editor, language]);

  useLayoutEffect(() => {
    // An embedded view must not take the focus from its host.
    if (props.takesFocus && document.hasFocus()) editor?.focus();
  }, [editor, props.takesFocus]);

  useText(editor, props);
  useMarks(editor, props);
  usePointers(editor, props);
  useLinking(editor, props);
  useSection(editor, props);
  return <div ref={host} className="code-host" data-pointed={stage.pointed?.[props.name]?.lines.join(' ')} />;
}
