import { redo, undo } from './editing.ts';
import { useWorkbench } from './store.ts';

/** A one-line field, such as an editor's Find, keeps the browser's own undo. */
const OWN_UNDO = 'input:not([type=radio], [type=checkbox]), .find-widget';

function commandOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // On a keyboard without Latin letters, the key's place counts.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace('Key', '').toLowerCase();
  if (letter === 'z') return shiftKey ? redo : undo;
  return letter === 'y' && ctrlKey ? redo : undefined;
}

/** Takes the keys before an editor sees them: its own stack knows one text, and not whose that is. */
export function listenForUndoKeys(): void {
  const onKey = (event: KeyboardEvent) => {
    const command = commandOf(event);
    if (!command || (event.target instanceof Element && event.target.closest(OWN_UNDO))) return;
    event.preventDefault();
    event.stopPropagation();
    command(useWorkbench.getState().view);
  };
  addEventListener('keydown', onKey, true);
}
