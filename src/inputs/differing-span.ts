const STRIDE = 4096;

/** The one stretch in which two texts differ: where it starts, and where it ends in each. */
export function differingSpan(old: string, fresh: string) {
  const shorter = Math.min(old.length, fresh.length);
  let [start, tail] = [0, 0];
  // Comparing strings is far quicker than comparing their characters.
  const agree = (from: number, to?: number) => old.slice(from, to) === fresh.slice(from, to);
  while (start + STRIDE <= shorter && agree(start, start + STRIDE)) start += STRIDE;
  while (start < shorter && old[start] === fresh[start]) start++;
  while (start + tail + STRIDE <= shorter && agree(-tail - STRIDE, -tail || undefined)) tail += STRIDE;
  while (start + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  return { start, oldEnd: old.length - tail, freshEnd: fresh.length - tail };
}
