import { expect, test } from 'vitest';
import { isAddedByAdmission } from './added.ts';

const NOT_READY = { key: 'node.kubernetes.io/not-ready', tolerationSeconds: 300 };
const POD = {
  kind: 'Pod',
  metadata: {
    annotations: {
      'kubernetes.io/limit-ranger': 'LimitRanger plugin set: cpu, memory limit for container app',
    },
  },
  spec: {
    containers: [{ name: 'app', resources: { limits: { cpu: '1', memory: '1Gi' }, requests: { cpu: '1' } } }],
    tolerations: [NOT_READY, { ...NOT_READY, tolerationSeconds: 60 }],
    volumes: [{ name: 'kube-api-access-b7k2p', projected: {} }],
  },
};

test.each([
  [['spec', 'volumes'], true],
  [['spec', 'volumes', 0, 'projected'], true],
  [['spec', 'tolerations', 0], true],
  [['spec', 'tolerations', 1], false],
  [['spec', 'tolerations'], false],
  [['spec', 'containers', 0, 'resources', 'limits'], true],
  [['spec', 'containers', 0, 'resources', 'requests', 'cpu'], false],
])('%j is admission’s: %s', (path, isAdded) => {
  expect(isAddedByAdmission(POD, path)).toBe(isAdded);
  expect(isAddedByAdmission({ ...POD, kind: 'Widget' }, path)).toBe(false);
});
