import { openDB, type DBSchema, type IDBPTransaction } from 'idb';
import { attempt, PatchError } from '../../engine/internal.ts';
import { sameContent, textsOf } from '../content.ts';
import { readSavedFile } from '../saved-file.ts';
import type { Scene } from '../scene.ts';
import { detailOfScene, inListOrder, nameOfScene, overflowOf, type Entry } from './entries.ts';

interface Stores extends DBSchema {
  entries: { key: string; value: Entry };
  /** In the format of saved files, which every later release reads. */
  files: { key: string; value: string };
}
type Writing = IDBPTransaction<Stores, ['entries', 'files'], 'readwrite'>;

const CHANNEL = 'patchbay.recent';
const announcer = new BroadcastChannel(CHANNEL);

const open = () =>
  openDB<Stores>('patchbay', 1, {
    upgrade(database) {
      database.createObjectStore('entries', { keyPath: 'id' });
      database.createObjectStore('files');
    },
  });
let opened: ReturnType<typeof open> | undefined;
const database = () => (opened ??= open());

/** Each change is one transaction, so tabs cannot undo each other's. */
async function write(change: (transaction: Writing) => Promise<unknown>): Promise<void> {
  const transaction = (await database()).transaction(['entries', 'files'], 'readwrite');
  await Promise.all([change(transaction), transaction.done]);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
  announcer.postMessage(null);
}

/** Calls back after each change, by this tab or another. */
export function watchEntries(onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', onChange);
  return () => channel.close();
}

export const listEntries = async (): Promise<Entry[]> =>
  inListOrder(await (await database()).getAll('entries'));

export async function fileOf(id: string): Promise<string> {
  const file = await (await database()).get('files', id);
  if (file === undefined) throw new PatchError('invalid-input', 'It was deleted in another tab.');
  return file;
}

function sceneIn(file: string): Scene | undefined {
  const scene = attempt(() => readSavedFile(file));
  return scene instanceof PatchError ? undefined : scene;
}

const put = (transaction: Writing, entry: Entry, file: string) =>
  Promise.all([
    transaction.objectStore('entries').put(entry),
    transaction.objectStore('files').put(file, entry.id),
  ]);

const remove = (transaction: Writing, id: string) =>
  Promise.all([transaction.objectStore('entries').delete(id), transaction.objectStore('files').delete(id)]);

/** Work that is there already moves to the top, with its name and its pin. */
export function addEntry(file: string, time: number, cause = ''): Promise<void> {
  const scene = sceneIn(file);
  const fresh: Entry = {
    id: `${time}.${Math.random()}`,
    view: scene?.view,
    name: scene ? nameOfScene(scene) : 'Work that this version cannot read',
    detail: scene && detailOfScene(scene, cause),
    time,
    pinned: false,
    size: scene ? textsOf(scene.inputs).reduce((sum, text) => sum + text.length, 0) : file.length,
  };
  const isSame = (other = '') =>
    other === file || (scene && sameContent(scene.inputs, sceneIn(other)?.inputs ?? {}));
  return write(async (transaction) => {
    const entries = await transaction.objectStore('entries').getAll();
    const alike = entries.filter(({ view, size }) => view === fresh.view && size === fresh.size);
    const files = await Promise.all(alike.map(({ id }) => transaction.objectStore('files').get(id)));
    const twin = alike.find((_, index) => isSame(files[index]));
    const entry = twin ? { ...twin, time, detail: fresh.detail } : fresh;
    await put(transaction, entry, file);
    const overflow = overflowOf([entry, ...entries.filter((other) => other !== twin)]);
    await Promise.all(overflow.map(({ id }) => remove(transaction, id)));
  });
}

export const updateEntry = (id: string, change: Partial<Pick<Entry, 'name' | 'pinned'>>): Promise<void> =>
  write(async (transaction) => {
    const entry = await transaction.objectStore('entries').get(id);
    if (entry) await transaction.objectStore('entries').put({ ...entry, ...change });
  });

/** Gives the way to put it back. */
export async function deleteEntry(entry: Entry): Promise<() => Promise<void>> {
  const file = await fileOf(entry.id);
  await write((transaction) => remove(transaction, entry.id));
  return () => write((transaction) => put(transaction, entry, file));
}

export const clearEntries = (): Promise<void> =>
  write((transaction) =>
    Promise.all([transaction.objectStore('entries').clear(), transaction.objectStore('files').clear()]),
  );
