import { expect, test } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { playground } from '../inputs/playground.ts';
import { timeline } from '../inputs/timeline.ts';
import { analyseCase } from './case.ts';
import { createReportCache } from './cache.ts';
import { analyseTimeline } from './timeline.ts';

const tenOf = (item) => `[${Array(10).fill(item).join(', ')}]`;
const aliases = [
  `v0: &v0 ${tenOf('x')}`,
  ...[1, 2, 3, 4, 5].map((n) => `v${n}: &v${n} ${tenOf(`*v${n - 1}`)}`),
].join('\n');
const copies = JSON.stringify(Array(19).fill({ op: 'copy', from: '/a', path: '/a/-' }));

test.each([
  ['six lines of aliases', { strategy: 'merge-patch', original: 'a: 1', modified: aliases }],
  ['19 copies', { strategy: 'json-patch', live: 'a: [1]', patch: copies }],
])('%s are not laid out, and the limit is named', (_, inputs) => {
  const { obstacle, ran } = analyseCase(createReportCache(ALL_PARTS), playground(inputs));
  expect([ran, obstacle.message]).toEqual([undefined, expect.stringContaining('500,000 values')]);
});

test('nor are they in a timeline', () => {
  const live = 'apiVersion: example.com/v1\nkind: Box\nmetadata: {name: a}\na: [1]';
  const inputs = timeline({ live, at: 1, steps: [{ action: 'json-patch', manager: 'me', body: copies }] });
  expect(analyseTimeline(createReportCache(ALL_PARTS), inputs).obstacle).toContain('500,000 values');
});
