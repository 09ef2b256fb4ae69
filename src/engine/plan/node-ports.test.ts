import { expect, test } from 'vitest';
import { planRelease } from '../index.ts';
import { object } from '../testing/objects.ts';

const service = (name, nodePort?, namespace = 'default') =>
  object(
    'v1',
    'Service',
    { spec: { type: 'NodePort', ports: [{ port: 80, nodePort }] } },
    { name, namespace },
  );

test.each([
  ['two Services ask for one', [], [service('a', 30_080), service('b', 30_080, 'other')], 'create refused'],
  ['both ask for the first of the range', [], [service('a', 30_000), service('b', 30_000)], 'create refused'],
  ['the first got its own by allocation', [], [service('a'), service('b', 30_000)], 'create create'],
  ['the second gets its own by allocation', [], [service('a', 30_000), service('b')], 'create create'],
  ['a Service keeps its own', [service('a', 30_080)], [service('a', 30_080)], 'unchanged'],
  [
    'a Service gives one up in time',
    [service('a', 30_080)],
    [service('a', 30_081), service('b', 30_080)],
    'update create',
  ],
  ['Helm creates before it deletes', [service('a', 30_000)], [service('b', 30_000)], 'refused not-reached'],
])('node ports, where %s', (_, original, modified, fates) => {
  const { objects } = planRelease({ sender: 'helm3', original, modified });
  expect(objects.map(({ change }) => change).join(' ')).toBe(fates);
});

test('the refusal names the Service that has the port', () => {
  const { objects } = planRelease({
    sender: 'apply',
    modified: [service('a', 30_080), service('b', 30_080)],
  });
  expect(objects[1].findings[0].message).toContain('`default/a` has this node port');
});

test('a port that is asked for anew is not checked, unless every Service is known', () => {
  const gapsOf = (release) =>
    planRelease({ sender: 'apply', modified: [service('a', 30_080)], ...release }).objects[0].unchecked.map(
      ({ reason }) => reason,
    );
  expect(gapsOf({})).toEqual(['Whether another Service has the node port 30080.']);
  expect(gapsOf({ surroundings: { objects: [], complete: true } })).toEqual([]);
  expect(gapsOf({ original: [service('a', 30_080)] })).toEqual([]);
});

test('a health check cannot have the node port of another Service', () => {
  const spec = { type: 'LoadBalancer', externalTrafficPolicy: 'Local', healthCheckNodePort: 30_080 };
  const balanced = object('v1', 'Service', { spec: { ...spec, ports: [{ port: 80 }] } }, { name: 'b' });
  const [, { run, findings }] = planRelease({
    sender: 'apply',
    modified: [service('a', 30_080), balanced],
  }).objects;
  expect(run.verdict.code).toBe(500);
  expect(findings[0].message).toContain('`default/a` has this node port');
});
