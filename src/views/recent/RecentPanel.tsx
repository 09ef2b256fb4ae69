import { useEffect, useState } from 'react';
import { forgetHistories, openScene } from '../../state/editing.ts';
import { dropUnusedTexts } from '../../state/large-work.ts';
import { notify, notifyFailure } from '../../state/notices.ts';
import {
  clearEntries,
  deleteEntry,
  fileOf,
  listEntries,
  updateEntry,
  watchEntries,
} from '../../state/recent/database.ts';
import { RECENT_LIMITS, type Entry } from '../../state/recent/entries.ts';
import { discardDisplaced } from '../../state/recent/displaced.ts';
import { discardWaiting } from '../../state/recent/set-aside.ts';
import { readSavedFile } from '../../state/saved-file.ts';
import { Button } from '../../ui/Button.tsx';
import { Banner } from '../../ui/status.tsx';
import { EntryRow } from './EntryRow.tsx';
import './recent.css';

const reporting = (work: Promise<unknown>, what = 'Recent could not be changed.') =>
  void work.catch((error: unknown) => notifyFailure(what, error));

function useEntries() {
  const [entries, setEntries] = useState<Entry[] | 'blocked'>();
  useEffect(() => {
    const read = () => void listEntries().then(setEntries, () => setEntries('blocked'));
    read();
    return watchEntries(read);
  }, []);
  return entries;
}

async function remove(entry: Entry) {
  const putBack = await deleteEntry(entry);
  notify({
    message: `“${entry.name}” was deleted.`,
    action: { label: 'Put it back', run: () => reporting(putBack()) },
  });
}

async function clearAll() {
  discardDisplaced();
  await discardWaiting();
  await clearEntries();
  await dropUnusedTexts(0);
  forgetHistories();
}

function Clearing() {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="row">
      <p className="spacer small" role="status">
        {isAsking && 'Pinned work and the steps of Undo go too. What the views show now stays.'}
      </p>
      {isAsking && <Button onClick={() => reporting(clearAll())}>Clear for good</Button>}
      <Button onClick={() => setAsking(!isAsking)}>{isAsking ? 'Cancel' : 'Clear all'}</Button>
    </div>
  );
}

export default function RecentPanel({ onClose }: { onClose: () => void }) {
  const entries = useEntries();
  if (entries === undefined) return <p className="muted">Reading…</p>;
  if (entries === 'blocked')
    return (
      <Banner tone="warning" role="alert">
        This browser blocks storage, so Recent can keep nothing. Undo works, and Share can save a file.
      </Banner>
    );
  const reopen = async ({ id, name }: Entry) => {
    openScene(readSavedFile(await fileOf(id)), `Reopened “${name}”.`);
    onClose();
  };
  return (
    <div className="stack">
      {entries.length === 0 ? (
        <p>
          Nothing is set aside. Work comes here before a link, a file, an example, New, a fix or a paste
          replaces it.
        </p>
      ) : (
        <ul className="recent" aria-label="Earlier work">
          {entries.map((entry) => (
            <EntryRow
              key={entry.id}
              entry={entry}
              onOpen={() => reporting(reopen(entry), 'This work cannot be opened.')}
              onChange={(change) => reporting(updateEntry(entry.id, change))}
              onDelete={() => reporting(remove(entry))}
            />
          ))}
        </ul>
      )}
      <p className="muted small">
        This browser keeps the last {RECENT_LIMITS.entries}, up to {RECENT_LIMITS.characters / 2 ** 20} MiB,
        and all that you pin. They hold what you pasted, Secrets included.
      </p>
      {entries.length > 0 && <Clearing />}
    </div>
  );
}
