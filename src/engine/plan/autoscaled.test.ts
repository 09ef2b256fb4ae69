import { expect, test } from 'vitest';
import { planRelease } from '../index.ts';
import { deployment, object } from '../testing/objects.ts';

const HOME = { namespace: 'default' };
const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'demo' };
const autoscaler = (spec, metadata) =>
  object(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    { spec: { scaleTargetRef, maxReplicas: 9, ...spec } },
    metadata,
  );
const keda = object('keda.sh/v1alpha1', 'ScaledObject', { spec: { scaleTargetRef: { name: 'demo' } } }, HOME);
const counted = deployment({}, { replicas: 2 }, HOME);
const IGNORING =
  'ignoreDifferences: [{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]\nsyncOptions: [RespectIgnoreDifferences=true]';

const messagesOf = (sender, modified, options) =>
  planRelease({ sender, modified, options })
    .objects.flatMap(({ findings }) => findings)
    .filter(({ code }) => code === 'replicas-autoscaled')
    .map(({ message }) => message);

test.each([
  ['kubectl-apply', autoscaler(), /sets the count back.*edit-last-applied/],
  ['apply', autoscaler(), /is a conflict.*another manager own it/],
  ['helm3', autoscaler(), /sets the count back.*Live’s value/],
  ['flux', keda, /sets the count back/],
])('%s is told what `replicas` does beside an autoscaler', (sender, scaler, words) => {
  expect(messagesOf(sender, [counted, scaler])).toEqual([expect.stringMatching(words)]);
});

test.each([
  ['the file has no `replicas`', 'apply', [deployment(), autoscaler()]],
  [
    'it scales another object',
    'apply',
    [counted, autoscaler({ scaleTargetRef: { ...scaleTargetRef, name: 'other' } })],
  ],
  ['it is in another namespace', 'apply', [counted, autoscaler({}, { namespace: 'kube-system' })]],
  ['it allows only that count', 'apply', [counted, autoscaler({ minReplicas: 2, maxReplicas: 2 })]],
  ['the sender is set to leave the count alone', 'argocd', [counted, autoscaler()], { settings: IGNORING }],
])('an autoscaler is no trouble if %s', (_, sender, modified, options) => {
  expect(messagesOf(sender, modified, options)).toEqual([]);
});
