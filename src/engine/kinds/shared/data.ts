import { forbidChange, tooLong } from '../../validation/checks.ts';
import type { Field, Write } from '../../validation/field.ts';

const LARGEST_DATA = 1_048_576;

/** The size of what a base64 text holds. */
export const decodedLength = (base64: string): number =>
  Math.floor((base64.replace(/=+$/, '').length * 3) / 4);

export function checkDataSize(blamed: Field, size: number): void {
  if (size <= LARGEST_DATA) return;
  tooLong(blamed, LARGEST_DATA).advice =
    `The values come to ${size} bytes, and 1 MiB is the most. Split them over several objects.`;
}

export function checkFrozen({ root, old }: Write, ...names: string[]): void {
  if (old?.['immutable'] !== true) return;
  for (const field of ['immutable', ...names].map((name) => root.at(name)))
    forbidChange(field, 'field is immutable when `immutable` is set');
}
