import { formatFieldPath } from '../../validation/faults.ts';
import type { Field } from '../../validation/field.ts';

/** A warning about a field, as a list to spread. */
export const remarkIf = (applies: boolean, field: Field, remark: string): string[] =>
  applies ? [`${formatFieldPath(field.path)}: ${remark}`] : [];
