import { hiddenIn } from '../hidden-notice.ts';
import { notify } from '../notices.ts';
import { writeSavedFile } from '../saved-file.ts';
import type { Scene } from '../scene.ts';
import { hasReferences, readStored, removeStored, storedKeys, writeStored } from '../storage.ts';

// The database loads lazily and writes late. Until it has the work, that waits in local storage,
// which is written at once, so closing the tab in between loses nothing.
const WAITING = 'aside.';

let delivered: Promise<void> = Promise.resolve();
let unsafe = 0;

function deliver(key: string, file: string, onDone?: () => void): void {
  delivered = delivered.then(async () => {
    try {
      const { addEntry } = await import('./database.ts');
      const whole = hasReferences(file) ? await (await import('../large-work.ts')).expand(file) : file;
      await addEntry(whole, Number.parseInt(key.slice(WAITING.length)), key.split(' ')[1]);
      removeStored('localStorage', key);
      onDone?.();
    } catch {
      notify({
        sticky: true,
        message:
          'Browser storage is full or blocked, so Recent could not take your earlier work. Undo brings it back.',
      });
    }
  });
}

/** Puts a saved file's text into Recent. */
export function setFileAside(file: string, cause = ''): void {
  const key = `${WAITING}${Date.now()}.${Math.random()} ${cause}`;
  if (writeStored('localStorage', key, file)) return deliver(key, file);
  unsafe++;
  deliver(key, file, () => unsafe--);
}

export const setAside = (scene: Scene, cause: string): void =>
  setFileAside(writeSavedFile({ ...scene, hidden: hiddenIn(scene.view) }), cause);

const waitingKeys = () => storedKeys('localStorage').filter((key) => key.startsWith(WAITING));

/** Finishes what a tab that closed had begun. */
export function deliverWaiting(): void {
  for (const key of waitingKeys()) {
    const file = readStored('localStorage', key);
    if (file !== undefined) deliver(key, file);
  }
}

export async function discardWaiting(): Promise<void> {
  await delivered;
  for (const key of waitingKeys()) removeStored('localStorage', key);
}

/** Whether closing the tab now would lose something that was set aside. */
export const isSettingAside = (): boolean => unsafe > 0;
