import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differingSpan, mentions, slicerOf, spliced } from './spliced.ts';

const word = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 6 });
const share = fc.double({ min: 0, max: 1, noNaN: true });
const edits = fc.array(fc.record({ at: share, cut: fc.nat(5), put: word, from: share, to: share }));

function spanByCharacters(old, fresh) {
  let [start, oldEnd, freshEnd] = [0, old.length, fresh.length];
  while (start < Math.min(oldEnd, freshEnd) && old[start] === fresh[start]) start++;
  while (start < Math.min(oldEnd, freshEnd) && old[oldEnd - 1] === fresh[freshEnd - 1])
    [oldEnd, freshEnd] = [oldEnd - 1, freshEnd - 1];
  return { start, oldEnd, freshEnd };
}

test.each([1, 30_000])('an edited text of %i words reads as a plain one, wherever the edits are', (words) => {
  const holds = (first, steps) => {
    let text = first.repeat(words);
    for (const { at, cut, put, from, to } of steps) {
      const [old, start] = [text, Math.round(at * text.length)];
      const end = Math.min(start + cut, old.length);
      const plain = old.slice(0, start) + put + old.slice(end);
      text = spliced(old, start, end, put);
      const range = [from, to].map((part) => Math.round(part * (plain.length + 2)));
      expect(text).toBe(plain);
      expect(slicerOf(text)(...range)).toBe(plain.slice(...range));
      expect(mentions(text, 'ab\na')).toBe(plain.includes('ab\na'));
      expect(differingSpan(old, text)).toEqual(spanByCharacters(old, plain));
    }
  };
  fc.assert(fc.property(word, edits, holds), { seed: 1, numRuns: words === 1 ? 1000 : 40 });
});
