import { expect, test } from 'vitest';
import { measure } from './measure.ts';

test('a stall in the warm-up does not make a quick call take no time', () => {
  let [clock, calls] = [0, 0];
  const run = () => (clock += calls++ === 0 ? 100 : 0.01);
  expect(measure(run, 1500, () => Math.floor(clock)).median).toBeCloseTo(10, -1);
});
