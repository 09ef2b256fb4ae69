import { ABOUT } from '../../engine/internal.ts';
import { OWN_LESSON } from '../../inputs/learn.ts';
import { PANE_NAMES } from '../../inputs/playground.ts';
import { ownTextsOf, textsOf } from '../content.ts';
import type { Scene, ViewId } from '../scene.ts';

/** A line of Recent. Its saved file is stored apart, so that the list is quick to read. */
export interface Entry {
  id: string;
  /** Absent for a file that this version cannot read. */
  view?: ViewId;
  name: string;
  /** What tells it from other work on the same object. */
  detail?: string;
  time: number;
  pinned: boolean;
  /** The characters in its texts. */
  size: number;
}

export const RECENT_LIMITS = { entries: 100, characters: 64 * 2 ** 20 };

export const inListOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => Number(b.pinned) - Number(a.pinned) || b.time - a.time);

/** The oldest entries, past a limit. Pinned ones do not count, and the newest stays whatever its size. */
export function overflowOf(entries: Entry[]): Entry[] {
  let characters = 0;
  return inListOrder(entries.filter(({ pinned }) => !pinned)).filter(({ size }, index) => {
    characters += size;
    return index >= RECENT_LIMITS.entries || (index > 0 && characters > RECENT_LIMITS.characters);
  });
}

/** Only the head of a text is searched, and without a parser: unfinished work must get a name too. */
const HEAD = 50_000;

/** Of all the values of a key, the one that is indented least. */
function outermost(text: string, key: string): string | undefined {
  const pattern = new RegExp(String.raw`(?:^( *)|[{,] ?)"?${key}"?: *["']?(\w[\w.:-]{0,62})`, 'gm');
  const depth = (match: RegExpExecArray) => match[1]?.length ?? HEAD;
  return [...text.matchAll(pattern)].toSorted((a, b) => depth(a) - depth(b))[0]?.[2];
}

function objectIn(text: string): string | undefined {
  const kind = outermost(text, 'kind');
  const metadata = /metadata"?:.*(?:\r?\n[ \t].*)*/.exec(text)?.[0] ?? '';
  return kind && `${kind} ${outermost(metadata, 'name') ?? ''}`.trim();
}

function objectsIn(text: string): string | undefined {
  const [first, count] = [objectIn(text.slice(0, HEAD)), text.match(/^kind:/gm)?.length ?? 0];
  return first && count > 1 ? `${count} objects: ${first}, …` : first;
}

/** `Deployment web`. The user's own texts speak before what is left of an example. */
export function nameOfScene({ view, inputs }: Scene): string {
  if (view === 'learn') {
    const isOwn = inputs.lesson === OWN_LESSON || inputs.edits.length === 0;
    const title = isOwn && /^title: *["']?(.{1,60}?)["']?$/m.exec(inputs.source)?.[1];
    return title || `Lesson ${inputs.edits.at(-1)?.lesson ?? inputs.lesson}`.trim();
  }
  const texts = [...ownTextsOf(inputs), ...textsOf(inputs)];
  const firstKey = /([\w$-]{1,40})"?:/.exec(texts[0]?.slice(0, HEAD) ?? '')?.[1];
  const named = texts.find((text) => objectIn(text.slice(0, HEAD)));
  return (named && objectsIn(named)) ?? (firstKey ? `Document with ${firstKey}` : 'Untitled');
}

function describeCause(cause: string): string | undefined {
  if (cause === 'opened') return 'before another case';
  if (cause === 'undo') return 'before an Undo';
  const changed = cause.split(',');
  const panes = Object.entries(PANE_NAMES).filter(([pane]) => changed.includes(`inputs.${pane}`));
  const titles = new Intl.ListFormat('en').format(panes.map(([, title]) => title));
  return cause && `before ${titles || 'a text'} changed`;
}

/** `Merge patch · before Modified changed`. */
export function detailOfScene({ view, inputs }: Scene, cause: string): string {
  const sender = view === 'playground' && ABOUT[inputs.strategy].label;
  return [sender, describeCause(cause)].filter(Boolean).join(' · ');
}
