import { expect, test } from 'vitest';
import { runTimeline } from '../../index.ts';
import { clusterHolding } from '../../testing/surroundings.ts';

const namespace = (level) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'shop', labels: { 'pod-security.kubernetes.io/enforce': level } },
});
const pod = (name, spec = {}, container = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace: 'shop' },
  spec: { containers: [{ name: 'app', image: 'shop', ...container }], ...spec },
});

test('a Namespace that gets stricter names the pods that it would not admit again', () => {
  const cluster = clusterHolding([pod('b', { hostPID: true }), pod('a', { hostIPC: true }), pod('c')]);
  const warningsFor = (from, to) =>
    runTimeline({
      cluster,
      live: namespace(from),
      steps: [{ action: 'update', manager: 'ci', object: namespace(to) }],
    })[0].warnings;
  expect(warningsFor('privileged', 'baseline')).toEqual([
    'existing pods in namespace "shop" violate the new PodSecurity enforce level "baseline:latest"',
    'a (and 1 other pod): host namespaces',
  ]);
  expect(warningsFor('restricted', 'baseline')).toBeUndefined();
});

test.each([
  ['1.33', 201],
  ['1.34', 403],
])('`latest` has the rules of a %s server', (version, code) => {
  const cluster = clusterHolding([namespace('baseline')]).withSettings({ version });
  const object = pod('web', {}, { livenessProbe: { tcpSocket: { host: 'db', port: 80 } } });
  expect(runTimeline({ cluster, steps: [{ action: 'create', manager: 'ci', object }] })[0].code).toBe(code);
});
