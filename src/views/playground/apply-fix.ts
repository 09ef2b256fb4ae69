import type { Fix } from '../../engine/internal.ts';
import type { PlaygroundInputs } from '../../inputs/playground.ts';
import type { CaseScreen } from '../../report/case.ts';
import { unlessEdited } from '../../state/editing.ts';
import type { ViewProps } from '../../ui/stage.ts';
import { changeWithUndo } from '../../ui/ViewFrame.tsx';
import { engine } from '../../worker/client.ts';

/** Makes a change that was worked out for `screen`, unless the user edits first. */
export async function applyFix(
  view: ViewProps<PlaygroundInputs>,
  screen: CaseScreen,
  change: Fix['change'],
  message: string,
  more: Partial<PlaygroundInputs> = {},
): Promise<void> {
  const fixed = await unlessEdited(engine.call('findings', 'applyFix', { screen, change }));
  if (fixed) changeWithUndo(view, { ...fixed, ...more }, message);
}
