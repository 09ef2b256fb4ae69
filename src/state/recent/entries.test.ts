import { expect, test } from 'vitest';
import { learn } from '../../inputs/learn.ts';
import { playground } from '../../inputs/playground.ts';
import { detailOfScene, nameOfScene, overflowOf, RECENT_LIMITS } from './entries.ts';

const object = {
  metadata: { labels: { name: 'label' }, ownerReferences: [{ kind: 'Rollout', name: 'owner' }], name: 'web' },
  kind: 'Deployment',
};

test.each([
  ['Deployment web', 'kind: Deployment\r\nmetadata:\r\n  labels:\r\n    name: label\r\n  name: "web"\r\n'],
  ['Deployment web', JSON.stringify(object, null, 4)],
  ['Deployment web', '{"kind":"Deployment","metadata":{"name":"web"}}'],
  ['Secret db', 'kind: Secret\nmetadata: {name: db}\ndata: [broken'],
  ['Pod', 'kind: Pod\nmetadata: {}\nspec:\n  containers:\n  - name: app\n'],
  ['2 objects: Secret db, …', 'kind: Secret\nmetadata: {name: db}\n---\nkind: Service\n'],
  ['Document with spec', 'spec:\n  replicas: 2\n'],
  ['Untitled', 'hunter2'],
])('work is named %s (%#)', (name, live) => {
  expect(nameOfScene({ view: 'playground', inputs: playground({ live }) })).toBe(name);
});

test('a lesson is named by its title', () => {
  expect(nameOfScene({ view: 'learn', inputs: learn({ source: 'title: "Mine"\nsteps: []' }) })).toBe('Mine');
});

test.each([
  ['inputs.live,inputs.modified,inputs.format', 'Merge patch · before Modified and Live changed'],
  ['opened', 'Merge patch · before another case'],
  ['undo', 'Merge patch · before an Undo'],
  ['', 'Merge patch'],
])('work that was set aside for "%s" says so beside its sender', (cause, detail) => {
  const inputs = playground({ strategy: 'merge-patch' });
  expect(detailOfScene({ view: 'playground', inputs }, cause)).toBe(detail);
});

const entry = (time, more = {}) => ({ id: time, time, size: 1, pinned: false, ...more });
const dropped = (entries) => overflowOf(entries).map(({ id }) => id);

test('the oldest unpinned entries go, past either limit', () => {
  const full = Array.from({ length: RECENT_LIMITS.entries + 2 }, (_, time) =>
    entry(time, { pinned: time === 0 }),
  );
  expect(dropped(full)).toEqual([1]);
  expect(dropped([entry(1), entry(2, { size: RECENT_LIMITS.characters + 1 })])).toEqual([1]);
});
