import { expect, test } from 'vitest';
import { LongTexts } from './long-texts.ts';

test('of a long pane, only what changed crosses to the worker', () => {
  const [page, worker] = [new LongTexts(), new LongTexts()];
  const [live, modified] = ['l'.repeat(100_000), 'm'.repeat(100_000)];
  const inputs = [
    { live, modified },
    { live, modified: `${modified}!` },
    { screen: { live, modified: `${modified}!` }, spot: { line: 1 } },
    { live: '', modified },
    { live: modified, modified: `${modified.slice(0, 9)}😀${modified.slice(20)}` },
  ];
  const sent = inputs.map((input) => page.omit(input));
  expect(sent.map((input) => Math.round(JSON.stringify(input).length / 100_000))).toEqual([2, 0, 0, 0, 1]);
  expect(sent.map((input) => worker.restore(structuredClone(input)))).toEqual(inputs);
});
