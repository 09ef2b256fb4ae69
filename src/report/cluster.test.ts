import { expect, test } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { createReportCache } from './cache.ts';
import { readCluster, SNAPSHOT } from './cluster.ts';

const problemIn = (fields) =>
  readCluster(createReportCache(ALL_PARTS), JSON.stringify({ ...SNAPSHOT, ...fields })).problem?.message;

test.each([
  [{ version: null }, 'version'],
  [{ complete: true }, 'complete.kinds'],
  [{ complete: { kinds: [1] } }, 'complete.kinds'],
  [{ complete: { kinds: [], namespaces: 'shop' } }, 'complete.namespaces'],
  [{ unserved: [{ kind: 'Box' }] }, 'unserved'],
])('a snapshot with %j is refused at its field', (fields, place) => {
  expect(problemIn(fields)).toContain(`\`${place}\` must be`);
});

test('a whole snapshot is taken', () => {
  const unserved = [{ apiVersion: 'example.com/v1', kind: 'Box' }];
  expect(problemIn({ complete: { kinds: ['Namespace'] }, unserved })).toBeUndefined();
});
