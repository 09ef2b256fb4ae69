import type { Marking } from '../../engine/internal.ts';
import type { SchemaInputs } from '../../inputs/schema.ts';

/** Marks a field, or with no marking leaves it as the source has it, and makes it the subject of What if. */
export const marked = (
  { markings }: SchemaInputs,
  field: string,
  marking?: Marking,
): Partial<SchemaInputs> => ({
  field,
  markings: [...markings.filter((other) => other.field !== field), ...(marking ? [{ field, marking }] : [])],
});
