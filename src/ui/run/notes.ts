import type { Note } from '../../engine/internal.ts';
import type { ShownFinding } from '../../report/types.ts';

/** The sync checks have a section of their own, and owners that matter have a finding in other words. */
const isShownElsewhere = ({ code, decisive }: Note) =>
  code === 'sync-status' || (code === 'assumed-owners' && decisive);

/** The notes that nothing else on the screen says: those on which the answer turns, and the rest. */
export function unsaidNotes(notes: readonly Note[] = [], findings: readonly ShownFinding[]) {
  const unsaid = notes.filter(
    (note) => !isShownElsewhere(note) && !findings.some(({ message }) => message.includes(note.message)),
  );
  return {
    deciding: unsaid.filter(({ decisive }) => decisive),
    others: unsaid.filter(({ decisive }) => !decisive),
  };
}
