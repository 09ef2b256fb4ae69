import { expect, test } from 'vitest';
import { planRelease, runTimeline } from '../index.ts';
import { crdOf, struct } from '../testing/crds.ts';
import { app, configMap, deployment, findingsOf as findingsOfCase, object } from '../testing/objects.ts';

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

const titlesOf = (code, release) =>
  findingsOf(planRelease({ sender: 'helm3', ...release }))
    .filter((finding) => finding.code === code)
    .map(({ title }) => title);

const database = (more, policy = { whenDeleted: 'Delete', whenScaled: 'Delete' }) =>
  object('apps/v1', 'StatefulSet', {
    spec: {
      ...deployment().spec,
      replicas: 3,
      persistentVolumeClaimRetentionPolicy: policy,
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }],
      ...more,
    },
  });

test.each([
  ['shrinks', [database({ replicas: 1 })], ['The claims of 2 pods are deleted']],
  ['moves its ordinals', [database({ ordinals: { start: 1 } })], ['The claims of 1 pod are deleted']],
  ['goes', [], ['Its claims are deleted with it']],
  ['grows', [database({ replicas: 5 })], []],
  ['shrinks, and keeps its claims from now on', [database({ replicas: 1 }, { whenScaled: 'Retain' })], []],
])('the claims of a StatefulSet that %s', (_, sets, titles) => {
  expect(titlesOf('deletes-claims', { original: [menu, database()], modified: [menu, ...sets] })).toEqual(
    titles,
  );
});

test.each([
  ['argocd', { prune: true }, []],
  ['flux', { prune: true }, []],
  ['flux', { replace: true }, [database({ serviceName: 'other' })]],
])('%s with %j deletes them too', (sender, options, sets) => {
  const release = {
    sender,
    options: { ...options, namespace: 'shop' },
    original: [menu, database()],
    modified: [menu, ...sets],
  };
  expect(titlesOf('deletes-claims', release)).toEqual(['Its claims are deleted with it']);
});

test('a fix that lets them be deleted says so', () => {
  const scaled = { action: 'merge-patch', manager: 'scaler', patch: { spec: { replicas: 3 } } };
  const modified = database({ replicas: 1 });
  const live = runTimeline({ steps: [{ action: 'apply', manager: 'kubectl', object: modified }, scaled] })[1]
    .object;
  const [{ fixes }] = findingsOfCase({ strategy: 'apply', modified, live });
  const costs = Object.fromEntries(
    fixes.map(({ label, cost }) => [label, cost.includes('claims of 2 pods')]),
  );
  expect(Object.keys(costs).filter((label) => costs[label])).toEqual(['Force']);
});

test('by default, a StatefulSet leaves its claims', () => {
  expect(titlesOf('deletes-claims', { original: [menu, database({}, {})], modified: [menu] })).toEqual([]);
});

const TEXT = { type: 'string' };
const crate = (properties, more = {}) => crdOf('Crate', { spec: { ...struct(properties), ...more } });
const lids = (properties) => ({ type: 'array', items: struct(properties) });

test.each([
  ['drops one', crate({ lids: lids({ a: TEXT, b: TEXT }) }), ['Stored objects lose `spec.size`']],
  [
    'drops one of an item',
    crate({ size: TEXT, lids: lids({ a: TEXT }) }),
    ['Stored objects lose `spec.lids[].b`'],
  ],
  ['adds one', crate({ size: TEXT, colour: TEXT, lids: lids({ a: TEXT, b: TEXT }) }), []],
  ['keeps unknown ones', crate({}, { 'x-kubernetes-preserve-unknown-fields': true }), []],
])('the fields of a CRD that %s', (_, crd, titles) => {
  const original = [crate({ size: TEXT, lids: lids({ a: TEXT, b: TEXT }) })];
  expect(titlesOf('prunes-stored-field', { original, modified: [crd] })).toEqual(titles);
});

const account = object('v1', 'ServiceAccount', {}, { ...HOME, name: 'wine' });
const reading = (more) => ({ containers: [app({ envFrom: [{ configMapRef: { name: 'wine', ...more } }] })] });

test.each([
  ['an account', account, { serviceAccountName: 'wine' }, 1],
  ['a ConfigMap', wine, reading(), 1],
  [
    'a volume’s ConfigMap',
    wine,
    { volumes: [{ name: 'v', projected: { sources: [{ configMap: { name: 'wine' } }] } }] },
    1,
  ],
  ['an optional ConfigMap', wine, reading({ optional: true }), 0],
  ['a ConfigMap with the name of its account', wine, { serviceAccountName: 'wine' }, 0],
])('a Deployment outlives %s', (_, gone, pod, count) => {
  const web = { ...deployment({ containers: [app()], ...pod }), metadata: { ...HOME, name: 'web' } };
  expect(titlesOf('still-used', { original: [gone, web], modified: [web] })).toEqual(
    Array(count).fill('It is deleted, and still named by Deployment `web`'),
  );
});

test('a deploy does not bring back what is being deleted', () => {
  const leaving = { deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: ['example.com/hold'] };
  const release = { sender: 'kubectl-apply', modified: [menu] };
  const live = [{ ...menu, metadata: { ...menu.metadata, ...leaving } }];
  expect(titlesOf('being-deleted', { ...release, live })).toEqual(['The object is being deleted']);
  expect(titlesOf('being-deleted', { ...release, live: [menu] })).toEqual([]);
});
