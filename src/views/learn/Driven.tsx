import { use, useEffect } from 'react';
import { isAt, type LearnInputs } from '../../inputs/learn.ts';
import type { ToolScene } from '../../inputs/tool-scene.ts';
import { declareStock } from '../../state/content.ts';
import { sceneOf, type InputsByView } from '../../state/scene.ts';
import { inputsOf } from '../../state/store.ts';
import type { ViewProps } from '../../ui/stage.ts';
import { loadTool } from '../tools.ts';

interface DrivenProps<V extends ToolScene['view']> extends Pick<ViewProps<LearnInputs>, 'onChange'> {
  place: { lesson: string; step: number };
  view: V;
  inputs: InputsByView[V];
  /** The step as its author wrote it. */
  written: ToolScene;
}

/** A view on a lesson's step. What is changed in it is kept as an edit of that step. */
export function Driven<V extends ToolScene['view']>({
  place,
  view,
  inputs,
  written,
  onChange,
}: DrivenProps<V>) {
  const { View } = use(loadTool(view));
  useEffect(() => declareStock(written.inputs), [written]);
  function change(changed: Partial<InputsByView[V]>) {
    // From the store, since a paste or a fix may arrive after later edits.
    const edits = inputsOf('learn')?.edits ?? [];
    const index = edits.findIndex(isAt(place));
    const edit = { ...place, scene: sceneOf(view, { ...inputs, ...edits[index]?.scene.inputs, ...changed }) };
    onChange({ edits: index < 0 ? [...edits, edit] : edits.with(index, edit) });
  }
  return <View inputs={inputs} onChange={change} />;
}
