import { SHORTEST_COPY } from './ordinary.ts';

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST_COPY; at++) hash = (hash * 31 + text.charCodeAt(at)) & 0xffffff;
  return hash;
}

const pairAt = (text: string, at: number) => ((text.charCodeAt(at) << 8) ^ text.charCodeAt(at + 1)) & 0xffff;

/** Finds any of many values in a text, at a cost that does not grow with their number. */
export class Copies {
  readonly #replacements = new Map<string, string>();
  /** By how values start: their lengths, the longest first. */
  readonly #lengths = new Map<number, number[]>();
  /** How they end, which rules out most candidates unread. */
  readonly #ends = new Set<number>();
  /** Their first two characters, which rule out most places at a glance. */
  readonly #firstPairs = new Uint8Array(2 ** 16);

  get size(): number {
    return this.#replacements.size;
  }

  add(value: string, replacement: string): void {
    if (value.length < SHORTEST_COPY || this.#replacements.has(value)) return;
    this.#replacements.set(value, replacement);
    this.#ends.add(hashAt(value, value.length - SHORTEST_COPY));
    this.#firstPairs[pairAt(value, 0)] = 1;
    const start = hashAt(value, 0);
    const lengths = this.#lengths.get(start) ?? [];
    if (!lengths.includes(value.length))
      this.#lengths.set(
        start,
        [...lengths, value.length].toSorted((a, b) => b - a),
      );
  }

  #valueAt(text: string, start: number): string | undefined {
    const length = this.#lengths.get(hashAt(text, start))?.find((each) => {
      const end = start + each;
      return (
        end <= text.length &&
        this.#ends.has(hashAt(text, end - SHORTEST_COPY)) &&
        this.#replacements.has(text.slice(start, end))
      );
    });
    return length === undefined ? undefined : text.slice(start, start + length);
  }

  replaceIn(text: string): string {
    if (this.size === 0) return text;
    let [written, from] = ['', 0];
    for (let at = 0; at + SHORTEST_COPY <= text.length; at++) {
      const value = this.#firstPairs[pairAt(text, at)] ? this.#valueAt(text, at) : undefined;
      if (value === undefined) continue;
      written += text.slice(from, at) + this.#replacements.get(value);
      from = at + value.length;
      at = from - 1;
    }
    return written + text.slice(from);
  }
}
