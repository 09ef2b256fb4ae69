import { expect, test } from 'vitest';
import { createCluster, runCase, runTimeline, stepAsRun } from '../index.ts';
import { configMap } from '../testing/objects.ts';

const object = configMap({ soup: 'pea' });
const first = { action: 'kubectl-apply', object: configMap({ soup: 'leek', cake: 'plum' }) };

test.each([
  { action: 'create', manager: 'me', object },
  { action: 'update', manager: 'me', object },
  { action: 'apply', manager: 'me', object, force: true },
  { action: 'kubectl-apply', manager: 'me', object },
  { action: 'kubectl-apply', manager: 'kubectl', object, serverSide: true },
  { action: 'merge-patch', manager: 'me', patch: object },
  { action: 'delete', propagation: 'Orphan' },
])('the case of a step with the action $action takes that very step', (step) => {
  const timeline = { steps: [first, step] };
  const results = runTimeline(timeline, { trace: true });
  const again = runCase(stepAsRun(timeline, results, 1).input);
  expect(again.timeline.steps).toMatchObject([step]);
  expect([again.verdict.outcome, again.after?.data]).toEqual([results[1].outcome, results[1].object?.data]);
});

test('a step keeps every request that kubectl makes to take over', () => {
  const [, { exchanges, outcome }] = runTimeline({ steps: [first, { ...first, object, serverSide: true }] });
  expect(outcome).toBe('changed');
  expect(exchanges.map(({ request, aside, code }) => [request.patchType, aside, code])).toEqual([
    ['apply', false, 200],
    ['apply', true, 200],
    ['json-patch', true, 200],
    ['apply', false, 200],
  ]);
});

test('merging alone treats the nulls inside a list as a server does, not as the RFC does', () => {
  const input = { strategy: 'merge-patch', mergeOnly: true, patch: { spec: { items: [{ a: null, b: 1 }] } } };
  const custom = { apiVersion: 'example.com/v1', kind: 'Box', metadata: { name: 'a' }, spec: {} };
  const served = runCase({ ...input, mergeOnly: false, live: custom });
  expect(runCase({ ...input, live: custom }).after.spec).toEqual(served.after.spec);
  expect(runCase({ ...input, live: { spec: {} } }).after.spec).not.toEqual(served.after.spec);
});

test('a cluster compiles a CRD once, whatever other CRDs come and go', () => {
  const crd = (kind) => ({
    spec: {
      group: 'example.com',
      names: { kind },
      versions: [{ name: 'v1', schema: { openAPIV3Schema: { type: 'object' } } }],
    },
  });
  const [box, name] = [crd('Box'), { apiVersion: 'example.com/v1', kind: 'Box' }];
  const cluster = createCluster([box]);
  expect(cluster.withCrds([crd('Bag'), box]).typeOf(name).schema).toBe(cluster.typeOf(name).schema);
});
