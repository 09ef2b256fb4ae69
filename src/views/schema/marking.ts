import type { Marking } from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';

type Tried = SchemaInputs['markings'][number];
type Place = Required<Omit<Tried, 'marking'>>;

const isAt = (place: Place, { field, of = place.of, version = place.version }: Tried) =>
  field === place.field && of === place.of && version === place.version;

export const markingAt = ({ markings }: SchemaInputs, place: Place): Marking | undefined =>
  markings.findLast((tried) => isAt(place, tried))?.marking;

/** Marks a field, or with no marking leaves it as the source has it, and makes it the subject of What if. */
export const marked = (
  { markings }: SchemaInputs,
  place: Place,
  marking?: Marking,
): Partial<SchemaInputs> => ({
  field: place.field,
  version: place.version,
  markings: [...markings.filter((tried) => !isAt(place, tried)), ...(marking ? [{ ...place, marking }] : [])],
});

/** Older links do not say which CRD their markings are for. It is the one on screen, until that changes. */
export const tiedTo = (markings: Tried[], of: string | undefined): Tried[] =>
  of === undefined || markings.every((tried) => tried.of !== undefined)
    ? markings
    : markings.map((tried) => ({ of, ...tried }));
