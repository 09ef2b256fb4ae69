import type { DirectiveKind } from '../../engine/internal.ts';
import type { Marks } from '../../report/types.ts';
import { directiveHue, ownerCell } from '../editor/mark-classes.ts';

const MEANINGS: Record<DirectiveKind, string> = {
  $patch: 'deletes or replaces',
  $deleteFromPrimitiveList: 'removes values',
  $setElementOrder: 'sets the order',
  $retainKeys: 'clears other keys',
  null: 'removes the field',
};

const SOURCES = [
  ['from-deletions', 'in Original, not in Modified'],
  ['from-changes', 'Modified differs from Live'],
] as const;

/** The directives, and the halves of a three-way diff, that this patch uses. */
export function PatchLegend({ marks }: { marks: Marks }) {
  const kinds = [...new Set(marks.directives?.map(({ kind }) => kind))];
  const sources = SOURCES.filter(([source]) => marks.lines?.some(({ kind }) => kind === source));
  return (
    <>
      {kinds.map((kind) => (
        <span key={kind} className={`legend-item ${directiveHue(kind)}`}>
          <span className="swatch" />
          <code>{kind}</code> {MEANINGS[kind]}
        </span>
      ))}
      {sources.map(([source, meaning]) => (
        <span key={source} className="legend-item">
          <span className={`sign sign-${source}`} />
          {meaning}
        </span>
      ))}
    </>
  );
}

/** A field manager with its colour and letter; `index` is its place in the screen's list. */
export function Manager({ name, index }: { name: string; index: number }) {
  return (
    <span className="legend-item">
      <span className={`owner-chip ${ownerCell([index])}`} aria-hidden />
      <span className="truncate">{name}</span>
    </span>
  );
}

export function OwnerLegend({ managers, marks }: { managers?: readonly string[]; marks?: Marks }) {
  const present = new Set(marks?.owners?.flatMap(({ owners }) => owners));
  if (present.size === 0) return null;
  return (
    <>
      <span>Owners</span>
      {managers?.map((name, index) => present.has(index) && <Manager key={name} name={name} index={index} />)}
    </>
  );
}
