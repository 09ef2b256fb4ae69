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
