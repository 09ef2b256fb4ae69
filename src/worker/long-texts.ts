import { differingSpan, slicerOf, spliced } from '../engine/internal.ts';

/** Shorter texts cost less to copy than to keep track of. */
const LONG = 64 * 1024;

/** A text, as an edit of the long one that was last sent under its key. */
interface Edit {
  editsFrom: number;
  to: number;
  put: string;
}

const isEdit = (value: unknown): value is Edit =>
  typeof value === 'object' && value !== null && 'editsFrom' in value;

function mapTexts(
  value: unknown,
  map: (text: string | Edit, key: string) => string | Edit,
  key = '',
): unknown {
  if (typeof value === 'string' || isEdit(value)) return map(value, key);
  const isScreen = key === '' || key === 'screen';
  if (!isScreen || value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, mapTexts(inner, map, name)]));
}

/** One end of the line to a worker. Both ends keep the long texts, so that only what changed in a pane is sent. */
export class LongTexts {
  readonly #last = new Map<string, string>();

  omit(input: unknown): unknown {
    return mapTexts(input, (text, key) => {
      if (isEdit(text) || text.length < LONG) return text;
      const old = this.#last.get(key) ?? '';
      this.#last.set(key, text);
      if (old === text) return { editsFrom: 0, to: 0, put: '' };
      const { start, oldEnd, freshEnd } = differingSpan(old, text);
      return { editsFrom: start, to: oldEnd, put: slicerOf(text)(start, freshEnd) };
    });
  }

  restore(input: unknown): unknown {
    return mapTexts(input, (sent, key) => {
      if (!isEdit(sent)) return sent;
      const old = this.#last.get(key) ?? '';
      const text = spliced(old, sent.editsFrom, sent.to, sent.put);
      this.#last.set(key, text);
      return text;
    });
  }
}
