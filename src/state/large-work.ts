import { openDB, type DBSchema } from 'idb';
import { differingSpan, PatchError, slicerOf } from '../engine/internal.ts';
import { isLong, readStored, REFERENCE, storedKeys } from './storage.ts';

// Web storage holds about 5 MB, and a database cannot be written while the tab closes. So a long text goes to
// the database, and web storage gets a reference to it with whatever was typed since.

interface Reference {
  id: string;
  start: number;
  end: number;
  inserted: string;
}

interface Base {
  id: string;
  text: string;
  written: Promise<void>;
  isWritten: boolean;
  release(): void;
}

const LONGEST_EDIT = 100_000;
/** A tab holds no lock while it reloads, so the newest texts stay in any case. */
const SPARE_TEXTS = 6;

let opened: ReturnType<typeof open> | undefined;
const open = () =>
  openDB<DBSchema & { texts: { key: string; value: string } }>('patchbay-texts', 1, {
    upgrade: (database) => void database.createObjectStore('texts'),
  });
const database = () => (opened ??= open());

/** By view and pane. */
const bases = new Map<string, Base>();

/** Tells other tabs that the text is in use. Without https there are no locks. */
function hold(place: string, id: string, text: string, written?: Promise<void>): Base {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks?.request(id, { mode: 'shared' }, () => released);
  bases.get(place)?.release();
  const base = { id, text, release, isWritten: !written, written: written ?? Promise.resolve() };
  bases.set(place, base);
  return base;
}

export async function dropUnusedTexts(spare = SPARE_TEXTS): Promise<void> {
  const locks = (await navigator.locks?.query())?.held ?? [];
  const areas = ['localStorage', 'sessionStorage'] as const;
  const stored = areas.flatMap((area) => storedKeys(area).map((key) => readStored(area, key) ?? ''));
  const isUsed = (id: string) =>
    locks.some(({ name }) => name === id) || stored.some((file) => file.includes(id));
  const unused = (await (await database()).getAllKeys('texts')).toReversed().filter((id) => !isUsed(id));
  await Promise.all(unused.slice(spare).map(async (id) => (await database()).delete('texts', id)));
}

function write(place: string, text: string): Base {
  const id = `${Date.now()}.${Math.random()}`;
  const store = async () => {
    await (await database()).put('texts', text, id);
    base.isWritten = true;
    await dropUnusedTexts();
  };
  const base = hold(place, id, text, store());
  return base;
}

function referTo(place: string, text: string): { base: Base; reference: Reference } {
  const base = bases.get(place) ?? write(place, text);
  const { start, oldEnd: end, freshEnd } = differingSpan(base.text, text);
  if (freshEnd - start <= LONGEST_EDIT)
    return { base, reference: { id: base.id, start, end, inserted: slicerOf(text)(start, freshEnd) } };
  write(place, text);
  return referTo(place, text);
}

/** The inputs with a reference for each long text; or, while one is being written, when to ask again. */
export function shrink<Inputs extends object>(view: string, inputs: Inputs): Inputs | Promise<unknown> {
  const long = Object.entries(inputs).flatMap(([key, text]) =>
    isLong(text) ? [{ key, ...referTo(`${view}.${key}`, text) }] : [],
  );
  if (long.some(({ base }) => !base.isWritten)) return Promise.all(long.map(({ base }) => base.written));
  const references = long.map(({ key, reference }) => [key, REFERENCE + JSON.stringify(reference)]);
  return { ...inputs, ...Object.fromEntries(references) };
}

/** A stored file with its long texts back in their places. */
export async function expand(file: string, isResumed = false): Promise<string> {
  const saved = JSON.parse(file) as { view: string; inputs: Record<string, unknown> };
  for (const [key, value] of Object.entries(saved.inputs)) {
    if (typeof value !== 'string' || !value.startsWith(REFERENCE)) continue;
    const { id, start, end, inserted } = JSON.parse(value.slice(REFERENCE.length)) as Reference;
    const text = await (await database()).get('texts', id);
    if (text === undefined) throw new PatchError('invalid-input', 'The browser has cleared its long texts.');
    if (isResumed) hold(`${saved.view}.${key}`, id, text);
    saved.inputs[key] = text.slice(0, start) + inserted + text.slice(end);
  }
  return JSON.stringify(saved);
}
