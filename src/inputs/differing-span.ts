const STRIDE = 4096;

let last: { old: string; fresh: string; span: ReturnType<typeof compare> } | undefined;

/** The one stretch in which two texts differ: where it starts, and where it ends in each. At a key, several ask in turn. */
export function differingSpan(old: string, fresh: string) {
  if (last?.old !== old || last.fresh !== fresh) last = { old, fresh, span: compare(old, fresh) };
  return last.span;
}

function compare(old: string, fresh: string) {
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
