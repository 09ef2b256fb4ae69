import { crdOf, struct } from './crds.ts';
import { configMap, object } from './objects.ts';
import { annotated } from './releases.ts';

const map = (name, data = { soup: 'leek' }) => configMap(data, { name });
const hook = (manifest, events, policy) =>
  annotated(manifest, { 'helm.sh/hook': events, ...(policy && { 'helm.sh/hook-delete-policy': policy }) });
const [a, b, otherA] = [map('a'), map('b'), map('a', { soup: 'pea' })];
const bad = map('bad', { 'no spaces': '' });
const nameless = configMap({}, { name: undefined, generateName: 'once-' });
const hooks = ['pre-install', 'post-install', 'pre-upgrade', 'pre-install,crd-install'].map((events, at) =>
  hook(map(`h${at}`), events),
);

/**
 * Charts, and what Helm 3 and Helm 4 make of them. `id` keeps a row's namespace and CRD apart from the others'.
 * `made` is there by another's hand, `before` is the deployed chart, and the namespace exists unless it is `missing`.
 */
export function helmReleases(id) {
  const crdWith = (type) => crdOf(`Oven${id}`, { spec: struct({ heat: { type } }) });
  const [crd, newCrd] = [crdWith('integer'), crdWith('number')];
  const oven = (heat) => object(`${crd.spec.group}/v1`, `Oven${id}`, { spec: { heat } }, { name: 'oven' });
  const namespace = object('v1', 'Namespace', {}, { name: `chart-${id}` });
  return {
    'an install runs its own hooks': {
      templates: [a, ...hooks],
      fates: 'create create create unchanged unchanged',
    },
    'an upgrade runs the others': {
      before: { templates: [b] },
      templates: [b, ...hooks],
      fates: 'create unchanged unchanged unchanged unchanged',
    },
    'a refused hook stops an install': {
      templates: [a, hook(bad, 'pre-install')],
      fates: 'refused not-reached',
    },
    '--no-hooks runs none': {
      options: { noHooks: true },
      templates: [a, hook(bad, 'pre-install')],
      fates: 'create unchanged',
    },
    'an install goes on from a refused create': { templates: [bad, b], fates: 'refused create' },
    'a label that is no text stops it before any write': {
      templates: [a, configMap({}, { name: 'b', labels: { size: 1 } })],
      fates: 'not-reached refused',
    },
    'an install adopts nothing unmarked': { made: [a], templates: [b, a], fates: 'not-reached refused' },
    'crds/ comes first, so its kinds can be used': {
      crds: [crd],
      templates: [oven(1)],
      fates: 'create create',
    },
    'but not with --skip-crds': {
      options: { skipCrds: true },
      crds: [crd],
      templates: [oven(1)],
      fates: 'unchanged refused',
    },
    'of a CRD that exists, Helm 3 keeps clear and Helm 4 conflicts': {
      made: [crd],
      crds: [newCrd],
      templates: [a],
      fates: ['unchanged create', 'refused not-reached'],
    },
    'an upgrade leaves crds/ alone': {
      before: { crds: [crd], templates: [a] },
      crds: [newCrd],
      templates: [a],
      fates: 'unchanged unchanged',
    },
    'a CRD that moves to crds/ is deleted': {
      before: { templates: [a, crd] },
      crds: [crd],
      templates: [a],
      fates: 'unchanged delete',
    },
    'and so is a template that becomes a hook': {
      before: { templates: [a, b] },
      templates: [a, hook(b, 'pre-upgrade')],
      fates: 'delete unchanged',
    },
    'a hook that becomes a template is not adopted': {
      before: { templates: [a, hook(b, 'pre-install')] },
      templates: [a, b],
      fates: 'not-reached refused',
    },
    'an install that takes ownership writes a custom resource': {
      options: { takeOwnership: true, serverSide: false },
      made: [crd, oven(1)],
      templates: [oven(2)],
      fates: 'update keep',
    },
    'the namespace must exist': { missing: true, templates: [namespace, a], fates: 'refused not-reached' },
    '--create-namespace makes it': {
      missing: true,
      options: { createNamespace: true },
      templates: [a],
      fates: 'create',
    },
    'the same object twice, in an install': {
      templates: [a, a],
      fates: ['create refused', 'create unchanged'],
    },
    'as a new one': {
      before: { templates: [b] },
      templates: [b, a, otherA],
      fates: ['unchanged create refused', 'unchanged create update'],
    },
    'and as an old one': { before: { templates: [a] }, templates: [a, otherA], fates: 'unchanged update' },
    'a generateName is no name': { templates: [nameless], fates: 'refused' },
    'even in a hook that is deleted first': {
      templates: [hook(nameless, 'pre-install'), a],
      fates: 'refused not-reached',
    },
    'but client-side in one that is never deleted': {
      templates: [hook(nameless, 'pre-install', 'hook-failed'), a],
      fates: ['create create', 'refused not-reached'],
    },
  };
}

export const HELM_ROWS = Object.keys(helmReleases(0)).flatMap((title, at) =>
  ['helm3', 'helm4'].map((sender, version) => {
    const id = at * 2 + version;
    const { fates, options, ...row } = helmReleases(id)[title];
    const serverSide = sender === 'helm4' ? options?.serverSide : undefined;
    return {
      ...row,
      title: `${sender}: ${title}`,
      sender,
      options: { ...options, serverSide, release: 'demo', namespace: `chart-${id}` },
      fates: (Array.isArray(fates) ? fates[version] : fates).split(' '),
    };
  }),
);

const documentsOf = ({ crds = [], templates = [] } = {}) => [...crds, ...templates];
const filesOf = ({ crds = [] } = {}) => crds.map(() => 'chart/crds/all.yaml');

/** The release that takes a cluster with `live` from one chart to another. */
export const releaseOfRow = ({ sender, options, before, missing, ...chart }, live) => ({
  sender,
  options,
  original: documentsOf(before),
  modified: documentsOf(chart),
  live,
  chartFiles: { original: filesOf(before), modified: filesOf(chart) },
  surroundings: missing ? { objects: [], complete: true } : undefined,
});
