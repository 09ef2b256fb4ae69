import { expect, test } from 'vitest';
import { LongTexts } from './long-texts.ts';

test('a long pane crosses to the worker only when it changes', () => {
  const [page, worker] = [new LongTexts(), new LongTexts()];
  const [live, modified] = ['l'.repeat(100_000), 'm'.repeat(100_000)];
  const inputs = [
    { live, modified },
    { live, modified: `${modified}!` },
    { screen: { live, modified: `${modified}!` }, spot: { line: 1 } },
    { live: '', modified },
  ];
  const sent = inputs.map((input) => page.omit(input));
  expect(sent.map((input) => Math.round(JSON.stringify(input).length / 100_000))).toEqual([2, 1, 0, 1]);
  expect(sent.map((input) => worker.restore(structuredClone(input)))).toEqual(inputs);
});
