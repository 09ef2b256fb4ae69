import { PatchError, type Json } from '../engine/internal.ts';

/** Each value costs a line, its marks and its findings. No object that a server takes in earnest comes near this. */
const MOST_SHOWN_VALUES = 500_000;

function countUpTo(most: number, value: Json): number {
  let count = 1;
  for (const child of typeof value === 'object' && value !== null ? Object.values(value) : []) {
    if (count > most) break;
    count += countUpTo(most - count, child);
  }
  return count;
}

/** Why a result cannot be laid out, if aliases or `copy` have made it too large. */
export function tooLargeToShow(result: Json): PatchError | undefined {
  if (countUpTo(MOST_SHOWN_VALUES, result) <= MOST_SHOWN_VALUES) return undefined;
  const limit = MOST_SHOWN_VALUES.toLocaleString('en');
  return new PatchError(
    'limit-exceeded',
    `The result has more than the limit of ${limit} values that can be shown.`,
  );
}
