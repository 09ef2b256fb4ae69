import { formatFieldPath } from '../../validation/faults.ts';
import type { Field } from '../../validation/field.ts';

/** A warning about a field. */
export const remark = (field: Field, text: string): string => `${formatFieldPath(field.path)}: ${text}`;

/** The same, as a list to spread. */
export const remarkIf = (applies: boolean, field: Field, text: string): string[] =>
  applies ? [remark(field, text)] : [];

export const remarkIfSet = (field: Field, text: string): string[] => remarkIf(field.isSet, field, text);
