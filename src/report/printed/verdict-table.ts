import { formatCount, ABOUT, code, shortfallOf, toInertMarkdown } from '../../engine/internal.ts';
import { counted } from './comment.ts';
import { inert } from './inert.ts';
import { dependsOnOwners, isRemoved } from './outline.ts';
import type { PrintedObject, PrintedReport } from './types.ts';

const MOST_NAMED = 15;

export const lacksPods = ({ pods }: PrintedObject): boolean => shortfallOf(pods) !== undefined;

const isChanged = ({ change }: PrintedObject) => change === 'create' || change === 'update';

/** An object is in the first row that fits it. */
const ROWS: Record<string, (object: PrintedObject) => boolean> = {
  Refused: ({ change }) => change === 'refused',
  'Without pods': lacksPods,
  Deleted: ({ change }) => change === 'delete',
  Restarting: ({ restartsPods }) => restartsPods,
  Changed: isChanged,
  'Left behind': ({ change }) => change === 'keep',
  'Not reached': ({ change }) => change === 'not-reached',
};

export function verdictOf({ succeeded, sender, objects, findings }: PrintedReport): string {
  const refused = objects.filter(({ change }) => change === 'refused');
  if (refused.length > 0 && refused.every(dependsOnOwners) && !objects.some(lacksPods))
    return 'This may fail: it depends on owners that Live does not show';
  if (!succeeded) return ABOUT[sender].overlay ? 'The output would be refused' : 'This would fail';
  if (objects.some(lacksPods)) return 'This would be stored, but its pods would be refused';
  const all = [...findings, ...objects.flatMap((object) => object.findings)];
  const reservations = [
    ...['error', 'warning'].map(
      (level) => [all.filter(({ severity }) => severity === level).length, level, ''] as const,
    ),
    [objects.filter(({ unchecked }) => unchecked.length > 0).length, 'object', ' not fully checked'] as const,
  ].flatMap(([count, noun, rest]) => (count > 0 ? counted(count, noun) + rest : []));
  const isIdle = !objects.some((object) => isChanged(object) || object.change === 'delete');
  const removed = objects.filter(isRemoved).length;
  const outcome = isIdle
    ? 'Nothing would change'
    : ABOUT[sender].overlay
      ? 'The overlay builds'
      : `This would go through${removed > 0 ? ` and delete ${counted(removed, 'object')}` : ''}`;
  return reservations.length > 0 ? `${outcome}, with ${reservations.join(' and ')}` : outcome;
}

/** Each object by its kind and name, and by its namespace where there are several. */
export function namer(objects: readonly PrintedObject[]): (object: PrintedObject) => string {
  const isSpread = new Set(objects.flatMap(({ namespace }) => namespace ?? [])).size > 1;
  return ({ kind, namespace, name }) =>
    kind ? `${kind} ${isSpread && namespace ? `${namespace}/` : ''}${name}` : (name ?? 'the document');
}

/** Nothing, if no object has a row. */
export function verdictTable({ objects }: PrintedReport): string | undefined {
  const nameOf = namer(objects);
  const shown = objects.filter(({ review }) => !review?.isReplaced);
  const rowOf = (object: PrintedObject) => Object.keys(ROWS).find((row) => ROWS[row]?.(object));
  const cellOf = (object: PrintedObject) =>
    `${code(nameOf(object))}${object.change !== 'create' ? '' : object.review ? ' (regenerated)' : ' (new)'}`;
  const rows = Object.keys(ROWS).flatMap((row) => {
    const members = shown.filter((object) => rowOf(object) === row);
    const more = members.length > MOST_NAMED ? ` and ${formatCount(members.length - MOST_NAMED)} more` : '';
    const names = toInertMarkdown(
      inert(members.slice(0, MOST_NAMED).map(cellOf).join(', ') + more),
    ).replaceAll('|', '\\|');
    return members.length > 0 ? `| **${row}** | ${formatCount(members.length)} | ${names} |` : [];
  });
  return rows.length > 0
    ? ['| Outcome | Count | Objects |', '| --- | ---: | --- |', ...rows].join('\n')
    : undefined;
}
