import { expect, test } from 'vitest';
import { planRelease } from '../../index.ts';
import { crdOf, struct } from '../../testing/crds.ts';
import { app, object } from '../../testing/objects.ts';
import { annotated, deployedBy, fatesOf, menu } from '../../testing/releases.ts';

const ARGO = 'argocd.argoproj.io';
const inShop = (apiVersion, kind, name, rest) => object(apiVersion, kind, rest, { name, namespace: 'shop' });
const marked = (manifest, flags) => annotated(manifest, { [`${ARGO}/sync-options`]: flags });
const inWave = (manifest, wave) => annotated(manifest, { [`${ARGO}/sync-wave`]: String(wave) });
const synced = (...manifests) => deployedBy('argocd', manifests, { release: 'lunch' });
const changed = (name) => menu(name, {}, { soup: 'pea' });
const frozen = (soup) => ({ ...menu('frozen', {}, { soup }), immutable: true });
const binding = (role) =>
  inShop('rbac.authorization.k8s.io/v1', 'RoleBinding', 'cooks', {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: role },
  });
const job = (metadata) => ({
  ...inShop('batch/v1', 'Job', '', {
    spec: { template: { spec: { restartPolicy: 'Never', containers: [app()] } } },
  }),
  metadata: { namespace: 'shop', ...metadata },
});
const crd = crdOf('Oven', { spec: struct({}) });
const oven = inShop(`${crd.spec.group}/v1`, 'Oven', 'oven');
const budget = inShop('policy/v1beta1', 'PodDisruptionBudget', 'budget');
const shop = object('v1', 'Namespace', {}, { name: 'shop' });
const [a, gone] = [menu('a'), menu('gone')];
const [liveA, liveGone] = synced(a, gone);
const prune = { prune: true };

const SCENARIOS = {
  'a binding to another role is made anew': [
    { original: [binding('read')], modified: [binding('write')] },
    ['cooks update OutOfSync'],
  ],
  'but not by a server-side sync': [
    { options: { serverSide: true }, original: [binding('read')], modified: [binding('write')] },
    ['cooks refused OutOfSync'],
  ],
  'nor if it is protected': [
    {
      original: [annotated(binding('read'), { 'rbac.authorization.kubernetes.io/autoupdate': 'false' })],
      modified: [binding('write')],
    },
    ['cooks refused OutOfSync'],
  ],
  'an excluded kind is not sent': [
    { modified: [inShop('v1', 'Endpoints', 'db')], live: [] },
    ['db unchanged'],
  ],
  'an unknown field is dropped, and so always differs': [
    { modified: [{ ...a, dta: {} }, menu('b')], live: synced({ ...a, dta: {} }) },
    ['a unchanged OutOfSync', 'b create OutOfSync'],
  ],

  'what waits to be pruned is OutOfSync': [
    { modified: [a], live: [liveA, liveGone] },
    ['gone keep OutOfSync', 'a unchanged Synced'],
  ],
  'a copied tracking annotation is no mark': [
    {
      options: prune,
      modified: [a],
      live: [liveA, menu('copy', { annotations: liveGone.metadata.annotations })],
    },
    ['copy keep', 'a unchanged Synced'],
  ],
  'what has an owner is not pruned': [
    {
      options: prune,
      modified: [a],
      live: [
        liveA,
        ...synced(
          menu('gone', { ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'p', uid: 'u' }] }),
        ),
      ],
    },
    ['gone keep', 'a unchanged Synced'],
  ],
  'the instance label alone is no mark': [
    {
      options: prune,
      original: [a, gone],
      modified: [a],
      live: [liveA, menu('gone', { labels: { 'app.kubernetes.io/instance': 'lunch' } })],
    },
    ['gone keep', 'a unchanged Synced'],
  ],
  'unless the last sync tracked by it': [
    {
      options: { ...prune, release: 'lunch' },
      original: [gone],
      modified: [],
      live: deployedBy('kubectl-apply', [
        menu('gone', { labels: { 'app.kubernetes.io/instance': 'lunch' } }),
      ]),
    },
    ['gone delete OutOfSync'],
  ],
  'a CRD is never pruned': [
    { options: prune, original: [crd, a], modified: [a] },
    [`${crd.metadata.name} keep`, 'a unchanged Synced'],
  ],
  'an automated sync does not empty the application': [
    { options: { settings: 'automated: {prune: true}' }, original: [a], modified: [] },
    ['a keep OutOfSync'],
  ],
  'prunes go by their waves, backwards': [
    { options: prune, original: [inWave(a, 1), inWave(gone, 2)], modified: [] },
    ['gone delete OutOfSync', 'a delete OutOfSync'],
  ],
  'a prune that needs confirming holds up its wave and the later ones': [
    {
      options: prune,
      original: [marked(gone, 'Prune=confirm')],
      modified: [inWave(menu('early'), -1), a],
    },
    ['early create OutOfSync', 'gone keep OutOfSync', 'a not-reached OutOfSync'],
  ],
  "an object's own Prune goes before the application's": [
    {
      options: { ...prune, settings: '[Prune=false]' },
      original: [a, marked(gone, 'Prune=true')],
      modified: [],
    },
    ['a keep OutOfSync', 'gone delete OutOfSync'],
  ],

  "an object cannot switch off the application's Replace": [
    {
      options: { replace: true },
      original: [job({ name: 'j' })],
      modified: [marked(job({ name: 'j' }), 'Replace=false')],
    },
    ['j refused OutOfSync'],
  ],
  'Replace holds if only Live has it': [
    { original: [marked(job({ name: 'j' }), 'Replace=true')], modified: [job({ name: 'j' })] },
    ['j refused Synced'],
  ],
  'Force alone recreates what cannot change': [
    { original: [frozen('leek')], modified: [marked(frozen('pea'), 'Force=true')] },
    ['frozen update OutOfSync'],
  ],
  'and so does a forced sync': [
    { options: { recreate: true }, original: [frozen('leek')], modified: [frozen('pea')] },
    ['frozen update OutOfSync'],
  ],
  "but not from the application's sync options": [
    { options: { settings: '[Force=true]' }, original: [frozen('leek')], modified: [frozen('pea')] },
    ['frozen refused OutOfSync'],
  ],
  'and not server-side': [
    { modified: [marked(a, 'Force=true,ServerSideApply=true')] },
    ['a refused OutOfSync'],
  ],
  'an object cannot ask for ApplyOutOfSyncOnly': [
    {
      options: { settings: '[{kind: ConfigMap, jsonPointers: [/data]}]' },
      original: [marked(a, 'ApplyOutOfSyncOnly=true')],
      modified: [marked(changed('a'), 'ApplyOutOfSyncOnly=true')],
    },
    ['a update Synced'],
  ],
  'FailOnSharedResource stops everything': [
    {
      options: { release: 'dinner', settings: '[FailOnSharedResource=true]' },
      modified: [a, menu('b')],
      live: [liveA],
    },
    ['a refused', 'b not-reached OutOfSync'],
  ],

  'the dry run stops everything for a generateName': [
    { modified: [a, inWave(job({ generateName: 'j-' }), 1)] },
    ['a not-reached OutOfSync', 'j-xxxxx refused'],
  ],
  'which a hook may have': [
    { modified: [annotated(job({ generateName: 'j-' }), { [`${ARGO}/hook`]: 'Sync' })] },
    ['j-xxxxx create'],
  ],
  'and for a kind that the cluster lacks': [
    { modified: [a, inWave(budget, 1)] },
    ['a not-reached OutOfSync', 'budget refused'],
  ],
  'unless it is told to skip that': [
    { modified: [a, inWave(marked(budget, 'SkipDryRunOnMissingResource=true'), 1)] },
    ['a create OutOfSync', 'budget refused'],
  ],
  'but not for an invalid value': [
    { modified: [a, inWave(menu('bad', {}, { 'a b': '' }), 1)] },
    ['a create OutOfSync', 'bad refused OutOfSync'],
  ],
  'a Namespace and a CRD move up to what needs them': [
    { modified: [inWave(oven, -1), crd, shop], live: [] },
    ['shop create OutOfSync', `${crd.metadata.name} create OutOfSync`, 'oven create OutOfSync'],
  ],
  'a destination with no namespace has no default': [
    { options: { settings: 'destination: {name: here}' }, modified: [menu('a', { namespace: undefined })] },
    ['a refused'],
  ],
  "Helm's `crd-install` is no hook": [
    { modified: [annotated(a, { 'helm.sh/hook': 'crd-install' })] },
    ['a create OutOfSync'],
  ],
  'of the same object twice, only the later is synced': [
    { original: [a], modified: [changed('a'), a] },
    ['a unchanged Synced', 'a unchanged'],
  ],
};

test.each(Object.entries(SCENARIOS))('%s', (_, [release, expected]) =>
  expect(fatesOf(planRelease({ sender: 'argocd', ...release }))).toEqual(expected),
);

test.each([
  [[liveA, liveGone], 'OutOfSync. It stays OutOfSync, as one object waits to be pruned.'],
  [[liveA, annotated(liveGone, { [`${ARGO}/compare-options`]: 'IgnoreExtraneous' })], 'Synced.'],
])('the application has a status of its own (%#)', (live, status) =>
  expect(planRelease({ sender: 'argocd', modified: [a], live }).notes[0].message).toBe(
    `Before the sync the application is ${status}`,
  ),
);

test('an ignored key of a selector brings no other along', () => {
  const guard = (matchLabels) =>
    inShop('policy/v1', 'PodDisruptionBudget', 'guard', { spec: { selector: { matchLabels } } });
  const settings = `ignoreDifferences: [{group: policy, kind: '*', jsonPointers: [/spec/selector/matchLabels/shift]}]
syncOptions: [RespectIgnoreDifferences=true]`;
  const { objects } = planRelease({
    sender: 'argocd',
    options: { settings },
    original: [guard({ team: 'bar', shift: 'early', old: 'yes' })],
    modified: [guard({ team: 'grill', shift: 'late' })],
  });
  expect(objects[0].after.spec.selector.matchLabels).toEqual({ team: 'grill', shift: 'early' });
});
