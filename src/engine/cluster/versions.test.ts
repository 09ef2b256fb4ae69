import { expect, test } from 'vitest';
import { KUBERNETES_VERSION, planRelease, runTimeline } from '../index.ts';
import { Memo } from '../value/collections.ts';
import { OLDER_SERVERS } from './older/table.ts';
import { KUBERNETES_VERSIONS, minorVersion, modelledVersion } from './versions.ts';

const service = (trafficDistribution) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'web' },
  spec: { clusterIP: 'None', trafficDistribution },
});

test('each version that can be chosen is measured', () => {
  expect([minorVersion(KUBERNETES_VERSION), ...Object.keys(OLDER_SERVERS).toReversed()]).toEqual(
    KUBERNETES_VERSIONS,
  );
});

test.each([
  ['v1.31.4-eks-2d5f260', '1.31'],
  ['1.33', '1.33'],
  ['v1.9.0', '1.30'],
  ['1.34', KUBERNETES_VERSION],
  ['v1.36.1', KUBERNETES_VERSION],
  ['unknown', KUBERNETES_VERSION],
])('a server of %s gets the answers of %s', (version, modelled) => {
  expect(modelledVersion(version)).toBe(modelled);
});

test('a plan follows the version in its options, and one memo keeps versions apart', () => {
  const [memo, modified] = [new Memo(), [service('PreferSameZone')]];
  const changeOn = (kubernetesVersion) =>
    planRelease({ sender: 'apply', options: { kubernetesVersion }, modified, live: [] }, memo).objects[0]
      .change;
  expect([undefined, '1.32', '1.34'].map(changeOn)).toEqual(['create', 'refused', 'create']);
  expect(() => changeOn('1.12')).toThrow('`options.kubernetesVersion` must be one of');
});

test.each([
  ['1.30', 'PreferClose'],
  ['1.32', 'PreferSameZone'],
])('on %s, Live with %s shows that its gate is on', (kubernetesVersion, value) => {
  const steps = [{ action: 'merge-patch', manager: 'ci', patch: { metadata: { labels: { a: 'b' } } } }];
  expect(runTimeline({ kubernetesVersion, live: service(value), steps })).toMatchObject([
    { code: 200, object: { spec: { trafficDistribution: value } } },
  ]);
});
