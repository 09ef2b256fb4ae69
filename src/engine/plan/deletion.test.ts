import { expect, test } from 'vitest';
import { planRelease } from '../index.ts';
import { configMap, object } from '../testing/objects.ts';

const HOME = { namespace: 'shop' };
const [menu, wine] = ['menu', 'wine'].map((name) => configMap({ a: 'b' }, { ...HOME, name }));
const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const claim = object('v1', 'PersistentVolumeClaim', { spec }, HOME);
const without = (gone, sender, options = {}) =>
  planRelease({ sender, options, original: [menu, gone], modified: [menu] });
const findingsOf = ({ objects }) => objects.flatMap(({ findings }) => findings);
const notesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');

test.each([
  ['helm3', {}],
  ['helm4', {}],
  ['argocd', { prune: true }],
  ['flux', { prune: true }],
])('%s warns when it deletes what holds data, and only then', (sender, options) => {
  expect(findingsOf(without(claim, sender, options))).toMatchObject([
    { code: 'deletes-data', severity: 'warning', message: expect.stringContaining('volume’s data') },
  ]);
  expect(findingsOf(without(object('v1', 'Namespace', {}, { name: 'old' }), sender, options))).toMatchObject([
    { code: 'deletes-data', message: expect.stringContaining('everything in it') },
  ]);
  expect(findingsOf(without(wine, sender, options))).toEqual([]);
});

test('a claim that is kept is no loss', () =>
  expect(findingsOf(without(claim, 'kubectl-apply'))).toEqual([]));

test('what only waits for its finalizers does not wait to be pruned', () => {
  expect(notesOf(without(claim, 'argocd'))).toContain('waits to be pruned');
  expect(notesOf(without(claim, 'argocd', { prune: true }))).not.toContain('to be pruned');
});

test('objects are said to be taken as new only if all are', () => {
  const release = { sender: 'kubectl-apply', modified: [menu, wine] };
  expect(notesOf(planRelease(release))).toBe(
    'With no Original and no Live, every object is taken to be new.',
  );
  expect(notesOf(planRelease({ ...release, original: [menu] }))).not.toContain('no Original');
});
