// The first look into a concatenated string copies all of it, which for a release takes 10 ms on each thread.
// So an edited text is remembered as its parts, and whatever runs at each key reads it through `slicerOf`.

/** `text` is `base` with `put` in the place of `start` to `end`. */
interface Parts {
  text: string;
  base: string;
  start: number;
  end: number;
  put: string;
}

/** Edits further apart than this begin a new base. */
const LONGEST_PUT = 64 * 1024;
/** Enough for the texts before and after a key, and one that is still being answered. */
const MOST_REMEMBERED = 4;
const STRIDE = 4096;

let recent: Parts[] = [];

const partsOf = (text: string) => recent.find((parts) => parts.text === text);

/** The text's `slice`, for offsets that are not negative. */
export function slicerOf(text: string): (from: number, to: number) => string {
  const { base = text, start = 0, end = 0, put = '' } = partsOf(text) ?? {};
  const shift = end - start - put.length;
  return (from, to) =>
    base.slice(from, Math.min(to, start)) +
    put.slice(Math.max(from - start, 0), Math.max(to - start, 0)) +
    base.slice(Math.max(from + shift, end), Math.max(to + shift, 0));
}

/** The text's `includes`. */
export function mentions(text: string, word: string): boolean {
  const { start = 0, put = '' } = partsOf(text) ?? {};
  const [slice, end] = [slicerOf(text), start + put.length];
  const around = slice(Math.max(start - word.length, 0), end + word.length);
  return [slice(0, start), around, slice(end, text.length)].some((part) => part.includes(word));
}

function partsAfter(old: string, start: number, end: number, put: string): Omit<Parts, 'text'> {
  const earlier = partsOf(old);
  if (earlier) {
    const earlierEnd = earlier.start + earlier.put.length;
    const [from, to] = [Math.min(start, earlier.start), Math.max(end, earlierEnd)];
    const slice = slicerOf(old);
    if (to - from <= LONGEST_PUT)
      return {
        base: earlier.base,
        start: from,
        end: earlier.end + to - earlierEnd,
        put: slice(from, start) + put + slice(end, to),
      };
  }
  return { base: old, start, end, put };
}

/** `old` with `put` in the place of `start` to `end`. */
export function spliced(old: string, start: number, end: number, put: string): string {
  if (start === end && put === '') return old;
  const parts = partsAfter(old, start, end, put);
  const text = parts.base.slice(0, parts.start) + parts.put + parts.base.slice(parts.end);
  recent = [{ ...parts, text }, ...recent].slice(0, MOST_REMEMBERED);
  return text;
}

let compared: { old: string; fresh: string; span: ReturnType<typeof compare> } | undefined;

/** The one stretch in which two texts differ: where it starts, and where it ends in each. At a key, several ask in turn. */
export function differingSpan(old: string, fresh: string) {
  if (compared?.old !== old || compared.fresh !== fresh) compared = { old, fresh, span: compare(old, fresh) };
  return compared.span;
}

function compare(old: string, fresh: string) {
  const [inOld, inFresh] = [slicerOf(old), slicerOf(fresh)];
  const shorter = Math.min(old.length, fresh.length);
  let [start, oldEnd, freshEnd] = [0, old.length, fresh.length];
  // Comparing strings is far quicker than comparing their characters.
  for (let size = STRIDE; size >= 1; size /= 2)
    while (start + size <= shorter && inOld(start, start + size) === inFresh(start, start + size))
      start += size;
  for (let size = STRIDE; size >= 1; size /= 2)
    while (
      start + size <= Math.min(oldEnd, freshEnd) &&
      inOld(oldEnd - size, oldEnd) === inFresh(freshEnd - size, freshEnd)
    )
      [oldEnd, freshEnd] = [oldEnd - size, freshEnd - size];
  return { start, oldEnd, freshEnd };
}
