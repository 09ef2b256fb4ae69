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

const showable = new WeakSet<object>();

/** Throws if aliases or `copy` have made a result too large to lay out. Results seldom change, so each is counted once. */
export function requireShowable(result: Json): void {
  if (typeof result !== 'object' || result === null || showable.has(result)) return;
  if (countUpTo(MOST_SHOWN_VALUES, result) > MOST_SHOWN_VALUES) {
    const limit = MOST_SHOWN_VALUES.toLocaleString('en');
    throw new PatchError(
      'limit-exceeded',
      `The result has more than the limit of ${limit} values that can be shown.`,
    );
  }
  showable.add(result);
}
