import { Pencil, Pin, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Entry } from '../../state/recent/entries.ts';
import { Button } from '../../ui/Button.tsx';
import { formatBytes } from '../../ui/text.ts';
import { VIEW_TITLES } from '../registry.ts';

const LONGEST_NAME = 120;

function formatTime(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    undefined,
    isToday ? { timeStyle: 'medium' } : { dateStyle: 'medium', timeStyle: 'short' },
  );
}

function takeFocus(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}

interface EntryRowProps {
  entry: Entry;
  onOpen: () => void;
  onChange: (change: Partial<Pick<Entry, 'name' | 'pinned'>>) => void;
  onDelete: () => void;
}

export function EntryRow({ entry, onOpen, onChange, onDelete }: EntryRowProps) {
  const { name, detail, view, time, size, pinned } = entry;
  const [isRenaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const rename = (typed: string) => {
    setRenaming(false);
    if (typed !== '' && typed !== name) onChange({ name: typed });
  };
  return (
    <li>
      {isRenaming ? (
        <input
          className="input spacer"
          aria-label="Name"
          defaultValue={name}
          maxLength={LONGEST_NAME}
          ref={takeFocus}
          onBlur={({ target }) => rename(target.value.trim())}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Or the same press would click the button that gets the focus.
            event.preventDefault();
            renameButton.current?.focus();
          }}
        />
      ) : (
        <button type="button" className="list-button recent-open" onClick={onOpen}>
          <strong className="truncate" title={name}>
            {name}
          </strong>
          <span className="muted small truncate">
            {view && `${VIEW_TITLES[view]} · `}
            <time dateTime={new Date(time).toISOString()}>{formatTime(time)}</time> · {formatBytes(size)}
          </span>
          {detail && <span className="muted small truncate">{detail}</span>}
        </button>
      )}
      <Button ref={renameButton} icon={Pencil} label="Rename" onClick={() => setRenaming(true)} />
      <Button icon={Pin} label="Pin" aria-pressed={pinned} onClick={() => onChange({ pinned: !pinned })} />
      <Button icon={Trash2} label="Delete" onClick={onDelete} />
    </li>
  );
}
