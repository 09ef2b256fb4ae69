import { expect, test } from 'vitest';
import { planRelease } from '../../index.ts';
import { crdOf, struct } from '../../testing/crds.ts';
import { annotated, deployedBy, fatesOf, menu } from '../../testing/releases.ts';

const [a, b] = [menu('a'), menu('b')];
const byHand = deployedBy('apply', [menu('a', {}, { soup: 'pea' })]);
const hook = annotated(b, { 'helm.sh/hook': 'pre-install' });
const crd = (heat) => crdOf('Oven', { spec: struct({ heat: { type: heat } }) });
const CRD = crd('string').metadata.name;
const crdUpgrade = {
  original: [a],
  modified: [crd('integer'), a],
  live: deployedBy('flux-helm', [crd('string'), a]),
  chartFiles: { modified: ['shop/crds/oven.yaml'] },
};

const SCENARIOS = {
  'it takes over what is not its own, and forces the conflict': [
    { modified: [a], live: byHand },
    ['a update'],
  ],
  'unless that is switched off': [
    { options: { settings: 'install: {disableTakeOwnership: true}' }, modified: [a], live: byHand },
    ['a refused'],
  ],
  '`force` is no error server-side': [
    { options: { settings: 'upgrade: {force: true}' }, original: [a], modified: [a] },
    ['a unchanged'],
  ],
  'hooks can be switched off': [
    { options: { settings: 'install: {disableHooks: true}' }, modified: [hook] },
    ['b unchanged'],
  ],
  'a server-side upgrade updates `crds/`': [crdUpgrade, [`${CRD} update`, 'a unchanged']],
  'unless it skips them': [
    { ...crdUpgrade, options: { settings: 'upgrade: {crds: Skip}' } },
    [`${CRD} unchanged`, 'a unchanged'],
  ],
  'the same object twice stops it': [{ modified: [a, a] }, ['a not-reached', 'a refused']],
};

test.each(Object.entries(SCENARIOS))('%s', (_, [release, expected]) =>
  expect(fatesOf(planRelease({ sender: 'flux-helm', ...release }))).toEqual(expected),
);

test('the HelmRelease names the release, and a later object gets the same labels without it', () => {
  const settings =
    '{kind: HelmRelease, metadata: {name: lunch, namespace: apps}, spec: {targetNamespace: shop}}';
  const live = deployedBy('flux-helm', [a], { settings });
  expect(
    planRelease({ sender: 'flux-helm', original: [a], modified: [a, b], live }).objects[1].after.metadata,
  ).toMatchObject({
    labels: { 'helm.toolkit.fluxcd.io/name': 'lunch', 'helm.toolkit.fluxcd.io/namespace': 'apps' },
    annotations: { 'meta.helm.sh/release-name': 'shop-lunch', 'meta.helm.sh/release-namespace': 'shop' },
    managedFields: [{ manager: 'helm-controller', operation: 'Apply' }],
  });
});
