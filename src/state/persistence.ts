import { attempt, PatchError } from '../engine/internal.ts';
import { losesText } from './content.ts';
import { setAsideWith } from './editing.ts';
import { hiddenIn, noteHidden } from './hidden-notice.ts';
import { notify, notifyFailure } from './notices.ts';
import { displace, signSharedCopy, watchDisplaced } from './recent/displaced.ts';
import { deliverWaiting, isSettingAside, setAside } from './recent/set-aside.ts';
import { readSavedFile, writeSavedFile } from './saved-file.ts';
import { sceneOf, VIEW_IDS, type ViewId } from './scene.ts';
import { hasReferences, isLong, readStored, writeStored } from './storage.ts';
import { inputsOf, setInputs, useWorkbench } from './store.ts';

const QUIET_MS = 400;

// Each view is stored twice: the tab's own copy survives a reload whatever other tabs do,
// and the shared copy greets the next visit.

/** What this tab last read or wrote. Any other shared copy is another tab's, which may have closed. */
const ownCopies = new Map<ViewId, string>();

function writeSharedCopy(view: ViewId, inputs: object, file: string): void {
  const found = readStored('localStorage', view);
  if (found !== undefined && found !== ownCopies.get(view)) {
    const theirs = attempt(() => readSavedFile(found));
    if (theirs instanceof PatchError || losesText(theirs.inputs, inputs)) displace(view, found);
  }
  if (!writeStored('localStorage', view, file)) return;
  ownCopies.set(view, file);
  signSharedCopy(view);
}

let large: typeof import('./large-work.ts') | undefined;
const loadLarge = async () => (large ??= await import('./large-work.ts'));

export async function restoreWork(): Promise<void> {
  for (const view of VIEW_IDS) {
    const stored = readStored('sessionStorage', view) ?? readStored('localStorage', view);
    if (stored === undefined) continue;
    try {
      const scene = readSavedFile(
        hasReferences(stored) ? await (await loadLarge()).expand(stored, true) : stored,
      );
      setInputs(scene.view, scene.inputs);
      noteHidden(scene.view, scene.hidden);
      ownCopies.set(view, stored);
      writeStored('sessionStorage', view, stored);
    } catch (error) {
      notifyFailure('Your stored work could not be read.', error);
    }
  }
}

export function keepWorkStored(): void {
  const unsaved = new Set<ViewId>();
  let timer: number | undefined;
  let warned = false;
  setAsideWith(setAside);
  deliverWaiting();
  watchDisplaced();

  function warn() {
    if (warned) return;
    warned = true;
    notify({
      sticky: true,
      message:
        'Browser storage is full or blocked, so a reload would lose these edits. Share can save them as a file.',
    });
  }

  function save() {
    for (const view of unsaved) {
      const inputs = inputsOf(view);
      if (!inputs) continue;
      const small = Object.values(inputs).some(isLong)
        ? (large?.shrink(view, inputs) ?? loadLarge())
        : inputs;
      if (small instanceof Promise) {
        small.then(save, warn);
        continue;
      }
      const file = writeSavedFile({ ...sceneOf(view, small), hidden: hiddenIn(view) });
      writeSharedCopy(view, inputs, file);
      if (writeStored('sessionStorage', view, file)) unsaved.delete(view);
      else warn();
    }
  }

  useWorkbench.subscribe((state, previous) => {
    for (const view of VIEW_IDS) if (state.inputs[view] !== previous.inputs[view]) unsaved.add(view);
    clearTimeout(timer);
    timer = window.setTimeout(save, QUIET_MS);
  });
  addEventListener('beforeunload', (event) => {
    save();
    if (unsaved.size > 0 || isSettingAside()) event.preventDefault();
  });
  // Phones close tabs without unloading them.
  document.addEventListener('visibilitychange', save);
}
