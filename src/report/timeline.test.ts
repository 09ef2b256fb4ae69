import { expect, test } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { timeline } from '../inputs/timeline.ts';
import { createReportCache } from './cache.ts';
import { analyseTimeline } from './timeline.ts';

const live = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: menu}\n';
const setting = (key, value) => ({ action: 'merge-patch', manager: 'me', body: `data: {${key}: ${value}}` });
const steps = Array.from({ length: 30 }, (_, index) => setting(`key${index}`, 'old'));

test.each([
  ['a step is edited', { steps: steps.with(20, setting('key20', 'new')) }, 20],
  ['its manager changes', { steps: steps.with(20, { ...steps[20], manager: 'other' }) }, 20],
  ['a step is deleted', { steps: steps.toSpliced(5, 1) }, 5],
  ['a step is added', { steps: [...steps, setting('key0', 'new')] }, 30],
  ['the start changes', { live: `${live}data: {first: one}\n` }, 0],
])('when %s, the steps before keep their results and the rest are as in a fresh run', (_, change, kept) => {
  const cache = createReportCache(ALL_PARTS);
  const before = analyseTimeline(cache, timeline({ live, steps })).results;
  const inputs = timeline({ live, steps, ...change });
  const { results } = analyseTimeline(cache, inputs);
  expect(results.filter((result) => before.includes(result))).toHaveLength(kept);
  expect(results).toEqual(analyseTimeline(createReportCache(ALL_PARTS), inputs).results);
});
