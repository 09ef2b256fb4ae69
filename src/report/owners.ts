import {
  listAt,
  ownersOf,
  stringAt,
  type Json,
  type Path,
  type Schema,
  type SourceDocument,
} from '../engine/internal.ts';
import type { OwnerMark } from './types.ts';

/** The field managers of these objects, in order of first appearance. Their place decides their colour. */
export function managersOf(objects: readonly (Json | undefined)[]): string[] {
  const entries = objects.flatMap((object) => listAt(object, ['metadata', 'managedFields']));
  return [...new Set(entries.map((entry) => stringAt(entry, ['manager']) ?? ''))];
}

export type OwnerLookup = (path: Path) => number[];

export function ownerLookup(object: Json, schema: Schema, managers: readonly string[]): OwnerLookup {
  const owners = ownersOf(object, schema);
  return (path) => [...new Set(owners(path).map(({ manager }) => managers.indexOf(manager)))];
}

/** Joins neighbouring lines that have the same owners. */
export function ownerMarks(ownersByLine: readonly (number[] | undefined)[]): OwnerMark[] {
  const marks: OwnerMark[] = [];
  ownersByLine.forEach((owners, index) => {
    if (!owners?.length) return;
    const last = marks.at(-1);
    if (last?.endLine === index && String(last.owners) === String(owners)) last.endLine++;
    else marks.push({ line: index + 1, endLine: index + 1, owners });
  });
  return marks;
}

/** The owners of each line of a pasted object, as `stored` records them. */
export function ownersInSource(source: SourceDocument, stored: Json, schema: Schema, managers: string[]) {
  const ownersAt = ownerLookup(stored, schema, managers);
  const byLine = Array.from({ length: source.lines[1] }, (_, index) => {
    const path = source.pathAt(index + 1);
    return path && ownersAt(path);
  });
  return { managers, marks: { owners: ownerMarks(byLine) } };
}
