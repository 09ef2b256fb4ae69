/** A small seeded source of choices, so that any failure can be replayed from its seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  const chance = (share) => next() < share;
  return {
    below,
    chance,
    pick: (...options) => options[below(options.length)],
    maybe: (value, share = 0.4) => (chance(share) ? value : undefined),
    /** Some of the options, now and then out of order. */
    some(...options) {
      const kept = options.filter(() => chance(0.5));
      return chance(0.3)
        ? kept
            .map((option) => [next(), option])
            .sort((a, b) => a[0] - b[0])
            .map(([, option]) => option)
        : kept;
    },
  };
}
