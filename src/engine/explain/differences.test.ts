import { expect, test } from 'vitest';
import { configMap, ran } from '../testing/objects.ts';
import { differencesOf } from './differences.ts';

test('Live marks hand edits, and not the stamp of the tool', () => {
  const original = configMap({ a: '1' });
  const deployed = ran({ strategy: 'helm4', modified: original }).after;
  const patch = { metadata: { labels: { team: 'x' } }, data: { b: '2' } };
  const live = ran({ strategy: 'merge-patch', live: deployed, patch }).after;
  const marks = differencesOf(ran({ strategy: 'helm4', original, modified: original, live }));
  expect(marks.map(({ path }) => path.join('.')).toSorted()).toEqual(['data.b', 'metadata.labels.team']);
});
