import { readStored, removeStored, storedKeys, writeStored } from '../storage.ts';
import { setFileAside } from './set-aside.ts';

// A tab that is open still has its work. So a copy of it that another tab displaces waits in local storage,
// one for each tab and view, and goes to Recent only if its tab closes before it saves again.
const DISPLACED = 'displaced.';

/** A tab holds a lock of this name for as long as it is open. */
const TAB = `patchbay-${Math.random().toString(36).slice(2)}`;
let isHeld = false;

function deliver(key: string): void {
  const file = readStored('localStorage', key);
  removeStored('localStorage', key);
  if (file !== undefined) setFileAside(file);
}

const deliverOnClose = (key: string) => navigator.locks?.request(key.split('.')[1] ?? '', () => deliver(key));

/** Says that the shared copy of a view is this tab's, which outdates any that was displaced. */
export function signSharedCopy(view: string): void {
  if (!isHeld) void navigator.locks?.request(TAB, () => new Promise(() => {}));
  isHeld = true;
  writeStored('localStorage', `writer.${view}`, TAB);
  removeStored('localStorage', `${DISPLACED}${TAB}.${view}`);
}

/** Looks after another tab's shared copy of a view, which is about to be overwritten. */
export function displace(view: string, file: string): void {
  const writer = readStored('localStorage', `writer.${view}`) ?? TAB;
  const key = `${DISPLACED}${writer}.${view}`;
  if (writer !== TAB && writeStored('localStorage', key, file)) void deliverOnClose(key);
  else setFileAside(file);
}

const displacedKeys = () => storedKeys('localStorage').filter((key) => key.startsWith(DISPLACED));

/** Without https there are no locks, and it is the next visit that delivers. */
export function watchDisplaced(): void {
  for (const key of displacedKeys()) {
    if (navigator.locks) void deliverOnClose(key);
    else deliver(key);
  }
}

export const discardDisplaced = (): void =>
  displacedKeys().forEach((key) => removeStored('localStorage', key));
