import { expect, test } from 'vitest';
import { planRelease } from '../../index.ts';
import { crdOf, struct } from '../../testing/crds.ts';
import { object } from '../../testing/objects.ts';
import { deployedBy, fatesOf, menu } from '../../testing/releases.ts';

const [a, homeless] = [menu('a'), menu('homeless', { namespace: undefined })];
const inShop = { namespace: 'shop' };
const secret = (rest) => object('v1', 'Secret', rest, { name: 'safe', ...inShop });
const liveSecret = deployedBy('flux', [secret({ stringData: { pin: '1234' } })]);
const encrypted = secret({ stringData: { pin: 'ENC[AES256_GCM,data:x]' }, sops: { mac: 'ENC[y]' } });
const KUSTOMIZATION = '{kind: Kustomization, metadata: {name: flux-system}, spec: {}}';

const SCENARIOS = {
  'there is no default namespace': [{ modified: [a, homeless] }, ['homeless refused', 'a not-reached']],
  'but `targetNamespace` gives one': [
    { options: { settings: 'targetNamespace: shop' }, modified: [homeless] },
    ['homeless create'],
  ],
  'and Live shows that something does': [
    { modified: [homeless], live: deployedBy('flux', [homeless], inShop) },
    ['homeless unchanged unchanged'],
  ],
  'and so does Original': [{ original: [homeless], modified: [homeless] }, ['homeless unchanged']],
  'a built-in kind loses an unknown field': [{ modified: [{ ...a, dta: {} }] }, ['a create']],
  'but for a Role': [
    { modified: [object('rbac.authorization.k8s.io/v1', 'Role', { rule: [] }, inShop)] },
    ['demo refused'],
  ],
  'what does not fit its type is sent as it is': [{ modified: [menu('a', {}, { size: 1 })] }, ['a refused']],
  'a finalizer is no drift': [
    { modified: [menu('a', { finalizers: ['kitchen.example/wash'] })], live: deployedBy('flux', [a]) },
    ['a unchanged unchanged'],
  ],
  'the same object twice fails the build': [
    { modified: [object('v1', 'Namespace'), a, a] },
    ['demo not-reached', 'a not-reached', 'a refused'],
  ],
  'and so does a generateName': [
    { modified: [a, menu(undefined, { generateName: 'b-' })] },
    ['a not-reached', 'b-xxxxx refused'],
  ],
  'a masked value is not known to differ': [
    { modified: [secret({ stringData: { pin: '**SOPS**' } })], live: liveSecret },
    ['safe unchanged unknown'],
  ],
  'nor is an encrypted one': [{ modified: [encrypted], live: liveSecret }, ['safe unchanged unknown']],
  'which needs `decryption`': [
    { options: { settings: KUSTOMIZATION }, modified: [encrypted] },
    ['safe refused'],
  ],
  'force may delete what a cancelled stage never makes again': [
    {
      options: { replace: true },
      original: [{ ...a, immutable: true }],
      modified: [menu('a', {}, {}), menu('b', {}, { 'a b': '' })],
    },
    ['a refused', 'b refused'],
  ],
  'what left is deleted backwards': [
    { options: { prune: true }, original: [a, menu('b')], modified: [] },
    ['b delete', 'a delete'],
  ],
};

test.each(Object.entries(SCENARIOS))('%s', (_, [release, expected]) =>
  expect(fatesOf(planRelease({ sender: 'flux', ...release }))).toEqual(expected),
);

test.each([
  [btoa('\n'), undefined],
  [btoa('-----BEGIN CERTIFICATE-----'), expect.any(String)],
])('of a CRD with the caBundle %s, only a certificate is sent', (caBundle, sent) => {
  const crd = crdOf('Oven', { spec: struct({}) });
  const webhook = {
    conversionReviewVersions: ['v1'],
    clientConfig: { caBundle, url: 'https://oven.example' },
  };
  const modified = [{ ...crd, spec: { ...crd.spec, conversion: { strategy: 'Webhook', webhook } } }];
  const { request } = planRelease({ sender: 'flux', modified }).objects[0].run;
  expect(request.body.spec.conversion.webhook.clientConfig.caBundle).toEqual(sent);
});
