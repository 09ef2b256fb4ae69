/** Shorter texts cost less to copy than to keep track of. */
const LONG = 64 * 1024;
/** Stands for the long text that was last sent under its key. No pane can hold a NUL. */
const AS_BEFORE = '\0as before';

function mapTexts(value: unknown, map: (text: string, key: string) => string, key = ''): unknown {
  if (typeof value === 'string') return map(value, key);
  const isScreen = key === '' || key === 'screen';
  if (!isScreen || value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, mapTexts(inner, map, name)]));
}

/** One end of the line to a worker. Both ends keep the long texts, so that a pane that did not change is not sent again. */
export class LongTexts {
  readonly #last = new Map<string, string>();

  #keep(text: string, key: string): string {
    if (text.length >= LONG) this.#last.set(key, text);
    return text;
  }

  omit(input: unknown): unknown {
    return mapTexts(input, (text, key) => (this.#last.get(key) === text ? AS_BEFORE : this.#keep(text, key)));
  }

  restore(input: unknown): unknown {
    return mapTexts(
      input,
      (text, key) => (text === AS_BEFORE && this.#last.get(key)) || this.#keep(text, key),
    );
  }
}
