import { Redo2, Undo2 } from 'lucide-react';
import { redo, undo } from '../../state/editing.ts';
import type { ViewId } from '../../state/scene.ts';
import { historyOf, useWorkbench } from '../../state/store.ts';
import { Button } from '../../ui/Button.tsx';

export function UndoButtons({ view }: { view: ViewId }) {
  const canUndo = useWorkbench((state) => historyOf(view, state).past.length > 0);
  const canRedo = useWorkbench((state) => historyOf(view, state).future.length > 0);
  return (
    <>
      <Button icon={Undo2} label="Take back the last change" disabled={!canUndo} onClick={() => undo(view)} />
      <Button icon={Redo2} label="Redo" disabled={!canRedo} onClick={() => redo(view)} />
    </>
  );
}
