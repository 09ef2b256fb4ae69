import { expect, test } from 'vitest';
import { Memo, runCase } from '../index.ts';
import { app, configMap, deployment, node, ran } from '../testing/objects.ts';

const codesOf = (run) => run.notes.map(({ code }) => code);

test('plain documents need no kind under the two RFCs, and ask for one otherwise', () => {
  expect(ran({ strategy: 'json-patch', original: [1], modified: [0, 1] })).toMatchObject({
    after: [0, 1],
    request: { body: [{ op: 'add', path: '/0', value: 0 }] },
  });
  expect(runCase({ strategy: 'apply', original: { a: 1 }, modified: { a: 2 } })).toMatchObject({
    status: 'incomplete',
    needs: 'kind',
  });
});

test('a missing Original is read from the last-applied annotation', () => {
  const annotations = {
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(
      configMap({ mine: '1', dropped: '1' }),
    ),
  };
  const run = ran({
    strategy: 'kubectl-apply',
    modified: configMap({ mine: '1' }),
    live: configMap({ mine: '1', dropped: '1', theirs: '1' }, { annotations }),
  });
  expect(run.after.data).toEqual({ mine: '1', theirs: '1' });
  expect(codesOf(run)).toContain('no-original');
});

test('a fragment finds its place in the kind, and its missing selector is a note', () => {
  const run = ran({
    strategy: 'strategic-merge-patch',
    kind: { apiVersion: 'apps/v1', kind: 'Deployment' },
    original: { containers: [app()] },
    modified: { containers: [app({ image: 'web:2' })] },
  });
  expect(run.verdict.code).toBe(200);
  expect(run.after.spec.template.spec.containers[0].image).toBe('web:2');
  expect(codesOf(run)).toContain('live-already-invalid');
});

test('owners are assumed unless Live is to be read literally', () => {
  const input = {
    strategy: 'apply',
    original: configMap({ a: '1', b: '1' }),
    modified: configMap({ a: '1' }),
    live: configMap({ a: '1', b: '1' }),
  };
  expect(ran(input).after.data).toEqual({ a: '1' });
  expect(ran({ ...input, literalOwners: true }).after.data).toEqual({ a: '1', b: '1' });
});

test.each([
  ['merge-patch', 409],
  ['strategic-merge-patch', 409],
  ['json-patch', 422],
])('the lock stops a %s only if somebody wrote', (strategy, code) => {
  const input = { strategy, lock: true, original: node(['a/a']), modified: node(['a/a', 'a/b']) };
  expect(ran(input).verdict.code).toBe(200);
  expect(ran({ ...input, live: node(['a/a', 'a/c']) }).verdict.code).toBe(code);
});

test('“merge only” adds no defaults and gives no verdict', () => {
  const run = ran({
    strategy: 'merge-patch',
    mergeOnly: true,
    original: deployment(),
    modified: deployment({}, { replicas: -1 }),
  });
  expect([run.verdict, run.after]).toEqual([undefined, deployment({}, { replicas: -1 })]);
});

test('a memo never changes the answer', () => {
  const [memo, original, live] = [new Memo(), configMap({ a: '1' }), configMap({ a: '2' })];
  for (const change of [
    {},
    { manager: 'other' },
    { live: undefined },
    { original: undefined },
    { force: true },
    {},
  ]) {
    const input = { strategy: 'apply', original, modified: configMap({ a: '3' }), live, ...change };
    expect(runCase(input, memo).verdict).toEqual(runCase(input).verdict);
  }
});

test('different objects are pointed out', () => {
  expect(
    codesOf(
      ran({ strategy: 'merge-patch', original: configMap({}), modified: configMap({}, { name: 'other' }) }),
    ),
  ).toContain('different-objects');
});

test.each(['json-patch', 'merge-patch', 'strategic-merge-patch'])(
  'beside a whole Live, a fragment sets only its fields: %s',
  (strategy) => {
    const live = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'a', labels: { b: 'c' } },
      data: { a: '1', b: '1', c: '1' },
    };
    const { after } = runCase({ strategy, live, modified: { data: { a: '2', c: null } } });
    expect([after.metadata.labels, after.data.a, after.data.b]).toEqual([{ b: 'c' }, '2', '1']);
    expect(after.data.c ?? '').toBe('');
  },
);
