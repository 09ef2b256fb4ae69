import type { ToolScene } from './tool-scene.ts';

/** The panes that give no answer away. */
function inputPanes({ view, inputs }: ToolScene): string[] {
  if (view === 'webhook') return ['Raw', ...(inputs.goTypes ? ['Go types'] : []), 'Decoded', 'Mutated'];
  if (view !== 'playground') return view === 'timeline' ? ['Steps', 'Step'] : ['Source'];
  return (['Original', 'Modified', 'Live', 'Patch'] as const).filter(
    (name) => inputs[name.toLowerCase() as Lowercase<typeof name>],
  );
}

/** The panes of a lesson's step, while its question is open or afterwards. Undefined stands for all. */
export function panesOnShow(
  { scene, panes }: { scene: ToolScene; panes?: string[] },
  isAsking: boolean,
): string[] | undefined {
  if (isAsking) return inputPanes(scene);
  return panes?.length ? panes : undefined;
}
