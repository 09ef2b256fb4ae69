import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

const live = {
  apiVersion: 'v1',
  kind: 'PodTemplate',
  metadata: { name: 'old' },
  template: {
    metadata: { annotations: { 'controller.kubernetes.io/pod-deletion-cost': 'high' } },
    spec: { containers: [{ name: 'app', image: 'web:1' }] },
  },
};
const patched = (metadata) =>
  runTimeline({
    live,
    steps: [{ action: 'merge-patch', manager: 'me', patch: { template: { metadata } } }],
  })[0];

test('an update may keep a bad value from before its rule', () => {
  expect(patched({ labels: { app: 'web' } }).code).toBe(200);
});

test('it may not put another bad value in its place', () => {
  expect(patched({ annotations: { 'controller.kubernetes.io/pod-deletion-cost': 'low' } }).code).toBe(422);
});
