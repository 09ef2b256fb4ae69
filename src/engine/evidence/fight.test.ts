import { expect, test } from 'vitest';
import { findFights } from './fight.ts';

/** `a=1 b=2 a=`: each writer and what it leaves in the field. The object starts with 0. */
function fightsIn(script, { kind = 'Deployment', wrap = (replicas): any => ({ spec: { replicas } }) } = {}) {
  const moves = script.split(' ').map((move) => move.split('='));
  const states = ['0', ...moves.map(([, value]) => value)].map((value) => ({
    kind,
    ...(value && wrap(value)),
  }));
  return findFights(
    moves.map(([manager], index) => ({ manager, before: states[index], after: states[index + 1] })),
    undefined,
  );
}

test.each([
  ['a=1 b=2 a=1 b=2', 'warning'],
  ['hpa=3 git=0 hpa=4 git=0', 'warning'],
  ['hpa=3 hpa=4 git=0 hpa=5 hpa=6 git=0', 'warning'],
  ['a=1 b= a=1 b=', 'warning'],
  ['edit=1 git=0', undefined],
  ['a=1 b=2 a=3 b=4 a=5', undefined],
  ['hpa=1 hpa=0 hpa=1 hpa=0 hpa=1 hpa=0', undefined],
  ['=1 =0 =1 =0 =1', 'info'],
])('%s is %s', (script, severity) =>
  expect(fightsIn(script).map((fight) => fight.severity)[0]).toBe(severity),
);

test('it names the writers, the field, the values, how often, and what each could change', () => {
  const [{ title, message, ways }] = fightsIn('keda=5 argocd-controller=0 keda=6 argocd-controller=0');
  expect(title).toBe('`keda` and `argocd-controller` keep undoing each other at `spec.replicas`');
  expect(message).toContain(
    '`keda` sets it to `5` and `6` (2 times), and `argocd-controller` sets it to `0` (2 times)',
  );
  expect(ways).toEqual([
    expect.stringContaining('autoscaler'),
    expect.stringContaining('RespectIgnoreDifferences'),
  ]);
});

test('the values of a Secret are not named', () => {
  const fights = fightsIn('a=left b=right a=left b=right', {
    kind: 'Secret',
    wrap: (key) => ({ data: { key } }),
  });
  expect(fights).toHaveLength(1);
  expect(JSON.stringify(fights)).not.toMatch(/left|right/);
});
