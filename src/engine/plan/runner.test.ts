import { expect, test } from 'vitest';
import { Memo, planRelease } from '../index.ts';
import { crdOf, struct } from '../testing/crds.ts';
import { configMap, object } from '../testing/objects.ts';

const map = (name, namespace = 'shop', data = { a: 'one' }) => configMap(data, { name, namespace });
const namespace = (name, rest = {}) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name }, ...rest });
const crd = (heat = {}) => crdOf('Oven', { spec: struct({ heat: { type: 'integer', ...heat } }) });
const oven = object(`${crd().spec.group}/v1`, 'Oven', { spec: { heat: 300 } }, { name: 'oven' });
const CRD = crd().metadata.name;
const budget = (apiVersion) =>
  object(apiVersion, 'PodDisruptionBudget', { spec: { minAvailable: 1 } }, { name: 'budget' });
const ingress = (apiVersion, spec) => object(apiVersion, 'Ingress', { spec }, { name: 'door' });
const hook = (event) =>
  configMap(
    {},
    {
      name: 'hook',
      annotations: { 'helm.sh/hook': event, 'helm.sh/hook-delete-policy': 'before-hook-creation' },
    },
  );
const terminating = namespace('shop', { status: { phase: 'Terminating' } });

/** Each object's name and change, and the codes of its errors and warnings. */
const told = ({ objects }) =>
  objects.map(({ name, change, findings }) =>
    [name, change, ...findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code)].join(
      ' ',
    ),
  );

const SCENARIOS = {
  'an object that is sent before its Namespace is refused': [
    { modified: [map('a'), namespace('shop'), map('b')], live: [] },
    ['a refused missing-namespace', 'shop create', 'b create'],
  ],
  'with no Live that is a warning': [
    { modified: [map('a'), namespace('shop'), map('b')] },
    ['a create sent-too-early', 'shop create', 'b create'],
  ],
  'an object in Live shows that its namespace exists': [
    { modified: [map('a'), map('old'), namespace('shop')], live: [map('old')] },
    ['a create', 'old update', 'shop create'],
  ],
  'a namespace that the release does not have may exist': [{ modified: [map('a')], live: [] }, ['a create']],
  'unless the surroundings are complete': [
    { modified: [map('a'), map('b', 'default')], surroundings: { objects: [], complete: true } },
    ['a refused missing-namespace', 'b create'],
  ],
  'a terminating namespace takes nothing new': [
    { modified: [map('a'), map('old')], live: [terminating, map('old')] },
    ['a refused missing-namespace', 'old update', 'shop keep'],
  ],
  'a placeholder is no namespace': [{ modified: [map('a', '${NS}')] }, ['a refused missing-namespace']],
  'Helm sends the Namespace first': [
    { sender: 'helm3', modified: [map('a'), namespace('shop')], live: [] },
    ['shop create', 'a create'],
  ],
  'Argo CD can make the namespace itself': [
    {
      sender: 'argocd',
      options: { namespace: 'shop', settings: '[CreateNamespace=true]' },
      modified: [map('a')],
      surroundings: { objects: [], complete: true },
    },
    ['a create'],
  ],

  'kubectl cannot use a CRD from the same run': [
    { modified: [crd(), oven], live: [] },
    [`${CRD} create`, 'oven refused not-served'],
  ],
  'with no Live that is a warning too': [
    { modified: [crd(), oven] },
    [`${CRD} create`, 'oven create sent-too-early'],
  ],
  'a CRD that is given is installed': [
    { modified: [crd(), oven], live: [], crds: [crd()] },
    [`${CRD} create`, 'oven create'],
  ],
  'Helm then writes nothing': [
    { sender: 'helm3', modified: [crd(), oven], live: [] },
    [`${CRD} not-reached`, 'oven refused not-served'],
  ],
  'Flux waits for the CRD': [
    { sender: 'flux', options: { namespace: 'shop' }, modified: [oven, crd()], live: [] },
    [`${CRD} create`, 'oven create'],
  ],
  'a resource meets the CRD as it is by then': [
    { original: [crd({ maximum: 250 })], modified: [oven, crd(), { ...oven, metadata: { name: 'later' } }] },
    ['oven refused invalid-value', `${CRD} update`, 'later create'],
  ],

  'a removed version is refused by itself': [
    { modified: [budget('policy/v1beta1'), map('a')] },
    ['budget refused not-served', 'a create'],
  ],
  'it is no fault where only Original has it': [
    { original: [budget('policy/v1beta1')], modified: [budget('policy/v1')] },
    ['budget update'],
  ],
  'a kind that has moved to another group is the same object': [
    {
      original: [ingress('extensions/v1beta1', {})],
      modified: [
        ingress('networking.k8s.io/v1', {
          defaultBackend: { service: { name: 'web', port: { number: 80 } } },
        }),
      ],
    },
    ['door update'],
  ],
  'but Helm cannot read such a revision': [
    { sender: 'helm3', original: [budget('policy/v1beta1')], modified: [budget('policy/v1'), map('a')] },
    ['budget refused not-served', 'a not-reached'],
  ],

  'an object that stands twice is sent twice': [
    { modified: [map('a'), map('a', 'shop', { a: 'two' })] },
    ['a create', 'a update sent-twice'],
  ],
  'Argo CD sends only the later, and that is a warning too': [
    { sender: 'argocd', modified: [map('a'), map('a', 'shop', { a: 'two' })] },
    ['a create', 'a unchanged sent-twice'],
  ],
  'two hooks may have one name': [
    {
      sender: 'helm3',
      original: [map('a')],
      modified: [map('a'), hook('pre-upgrade'), hook('post-upgrade')],
    },
    ['hook create', 'a unchanged', 'hook update'],
  ],

  'a pruned Namespace takes its objects along': [
    {
      sender: 'flux',
      options: { prune: true },
      original: [namespace('shop'), map('a')],
      modified: [map('a'), map('b', 'other')],
    },
    ['b create', 'a delete', 'shop delete deletes-data'],
  ],
  'and so does a CRD': [
    { sender: 'helm3', original: [crd(), oven], modified: [oven] },
    ['oven delete', `${CRD} delete deletes-data`],
  ],

  'a client that patches creates what is new': [
    {
      sender: 'strategic-merge-patch',
      original: [map('a')],
      modified: [map('a', 'shop', { a: 'two' }), map('b')],
    },
    ['a update', 'b create'],
  ],
  'and finds nothing to patch where Live lacks the object': [
    { sender: 'merge-patch', original: [map('a')], modified: [map('a', 'shop', { a: 'two' })], live: [] },
    ['a refused not-found'],
  ],
};

test.each(Object.entries(SCENARIOS))('%s', (_, [release, expected]) =>
  expect(told(planRelease({ sender: 'kubectl-apply', ...release }))).toEqual(expected),
);

test('with no Live, Flux reports no drift', () => {
  const release = { sender: 'flux', original: [map('a')], modified: [map('a', 'shop', { a: 'two' })] };
  expect(planRelease(release).objects).toMatchObject([{ change: 'update', status: undefined }]);
});

test('an object is run again when something that it read has changed, and only then', () => {
  const [memo, inShop, elsewhere] = [new Memo(), map('a'), map('b', 'other')];
  const plan = (...first) =>
    planRelease({ sender: 'apply', modified: [...first, inShop, elsewhere], live: [] }, memo).objects.slice(
      -2,
    );
  const [before, after] = [plan(namespace('shop')), plan(namespace('shop', { spec: 'broken' }))];
  expect([before[0].change, after[0].change]).toEqual(['create', 'refused']);
  expect(after[1].run).toBe(before[1].run);
});
