import { expect, test } from 'vitest';
import { createCluster, runTimeline } from '../index.ts';
import { recommendRequest, withValueAt } from '../internal.ts';
import { crdOf } from '../testing/crds.ts';
import { app, configMap, deployment, object, podPatch } from '../testing/objects.ts';

const stored = (manifest, crds = []) =>
  runTimeline({ crds, steps: [{ action: 'kubectl-apply', object: manifest }] })[0].object;
const env = (...names) => names.map((name) => ({ name, value: name }));
const live = stored(
  deployment({ containers: [app({ env: env('A', 'B'), args: ['-a', '-b'] }), app({ name: 'proxy' })] }),
);
const APP = ['spec', 'template', 'spec', 'containers', 0];
const POINTER = `/${APP.join('/')}`;
const isApp = { op: 'test', path: `${POINTER}/name`, value: 'app' };

function recommended(input, crds = [], reading = undefined) {
  const { request, undo, ...rest } = recommendRequest(
    { cluster: createCluster(crds), strategy: 'apply', ...input },
    reading,
  );
  const sent = (made) => made && [made.run.input.strategy, made.run.input.patch];
  return { ...rest, sent: sent(request), undone: sent(undo), run: request?.run, undo: undo?.run };
}

test.each([
  ['a fragment sets only its fields', { spec: { replicas: 2 } }, ['merge-patch', { spec: { replicas: 2 } }]],
  ['a fragment is placed where it fits', { replicas: 2 }, ['merge-patch', { spec: { replicas: 2 } }]],
  [
    'a manifest with a name and one field is a fragment too',
    object('apps/v1', 'Deployment', { spec: { replicas: 2 } }),
    ['merge-patch', { spec: { replicas: 2 } }],
  ],
  [
    'an image goes by its container, with no order',
    withValueAt(live, [...APP, 'image'], 'web:2'),
    ['strategic-merge-patch', podPatch({ containers: [{ name: 'app', image: 'web:2' }] })],
  ],
  [
    'a variable that a copy leaves out is deleted',
    withValueAt(live, [...APP, 'env'], env('A')),
    [
      'strategic-merge-patch',
      podPatch({ containers: [{ name: 'app', env: [{ name: 'B', $patch: 'delete' }] }] }),
    ],
  ],
  [
    'an item of a list without keys is tested before it is replaced',
    withValueAt(live, [...APP, 'args', 1], '-c'),
    [
      'json-patch',
      [
        isApp,
        { op: 'test', path: `${POINTER}/args/1`, value: '-b' },
        { op: 'replace', path: `${POINTER}/args/1`, value: '-c' },
      ],
    ],
  ],
  [
    'an item at the end is appended',
    withValueAt(live, [...APP, 'args'], ['-a', '-b', '-c']),
    ['json-patch', [isApp, { op: 'add', path: `${POINTER}/args/-`, value: '-c' }]],
  ],
  [
    'a default that a copy leaves out is no change',
    withValueAt(live, ['spec', 'revisionHistoryLimit'], undefined),
    undefined,
  ],
])('%s', (_, modified, sent) => {
  const result = recommended({ live, modified });
  expect(result.sent).toEqual(sent);
  if (sent) expect(result.undo.after.spec).toEqual(live.spec);
});

test('a new variable in a fragment goes after the others, and a null removes', () => {
  const modified = podPatch({ containers: [{ name: 'app', args: null, env: env('C') }] });
  const { run } = recommended({ live, modified });
  expect(run.after.spec.template.spec.containers).toMatchObject([
    { env: env('A', 'B', 'C') },
    { name: 'proxy' },
  ]);
  expect(run.after.spec.template.spec.containers[0].args).toBeUndefined();
});

test("with an Original, only its change is made, and another writer's stays", () => {
  const [original, modified] = [configMap({ a: '1', b: '1' }), configMap({ a: '2' })];
  expect(recommended({ original, modified, live: configMap({ a: '1', b: '1', theirs: '1' }) })).toMatchObject(
    {
      reading: 'change',
      sent: ['merge-patch', { data: { a: '2', b: null } }],
      undone: ['merge-patch', { data: { a: '1', b: '1' } }],
    },
  );
});

test('where the reading decides, the other is offered', () => {
  const input = { live: stored(configMap({ a: '1', b: '1' })), modified: configMap({ a: '2' }) };
  expect(recommended(input)).toMatchObject({ reading: 'fragment', otherReading: 'copy' });
  expect(recommended(input).sent).toEqual(['merge-patch', { data: { a: '2' } }]);
  expect(recommended(input, [], 'copy').sent).toEqual(['merge-patch', { data: { a: '2', b: null } }]);
});

const item = {
  type: 'object',
  required: ['id'],
  properties: { id: { type: 'string' }, size: { type: 'integer' } },
};
const list = {
  type: 'array',
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['id'],
  items: item,
};
const crd = crdOf('Shelf', { spec: { type: 'object', properties: { items: list } } });

test("a custom resource's item is found by its key, and the request fails if it has moved", () => {
  const shelf = (...ids) =>
    object('patchbay.test/v1', 'Shelf', { spec: { items: ids.map((id) => ({ id, size: 1 })) } });
  const { sent } = recommended(
    { live: shelf('a', 'b'), modified: { spec: { items: [{ id: 'b', size: 2 }] } } },
    [crd],
  );
  expect(sent).toEqual([
    'json-patch',
    [
      { op: 'test', path: '/spec/items/1/id', value: 'b' },
      { op: 'replace', path: '/spec/items/1/size', value: 2 },
    ],
  ]);
  const steps = [{ action: sent[0], manager: 'me', patch: sent[1] }];
  expect(runTimeline({ crds: [crd], live: shelf('new', 'a', 'b'), steps })[0].code).toBe(422);
});

test('a change of status alone goes to the subresource', () => {
  const { run, leavesStatus } = recommended({ live, modified: { status: { replicas: 1 } } });
  expect([run.input.subresource, run.after.status.replicas, leavesStatus]).toEqual(['status', 1, false]);
  expect(
    recommended({ live, modified: { spec: { paused: true }, status: { replicas: 1 } } }).leavesStatus,
  ).toBe(true);
});

test('what the server refuses is not passed off as a command, and what cannot be undone says so', () => {
  expect(recommended({ live, modified: { spec: { replicas: -1 } } })).toMatchObject({
    run: { verdict: { code: 422 } },
    undo: undefined,
  });
  expect(recommended({ live: configMap({ a: '1' }), modified: { immutable: true } })).toMatchObject({
    run: { verdict: { code: 200 } },
    undo: { verdict: { code: 422 } },
  });
});
