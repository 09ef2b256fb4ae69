import { expect, test } from 'vitest';
import { createCluster, runTimeline } from '../index.ts';
import { recommendRequest, withValueAt } from '../internal.ts';
import { crdOf } from '../testing/crds.ts';
import { app, configMap, deployment, object, podPatch, ran } from '../testing/objects.ts';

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

test.each([
  ['a fragment', (metadata) => ({ metadata, data: { a: '2' } })],
  ['a manifest', (metadata) => configMap({ a: '2' }, metadata)],
])('%s with a lock is no copy, and removes nothing', (_, withMetadata) => {
  const held = stored(configMap({ a: '1', b: '1' }));
  for (const name of ['resourceVersion', 'uid']) {
    const { reading, run } = recommended({
      live: held,
      modified: withMetadata({ [name]: held.metadata[name] }),
    });
    expect([reading, run.after.data]).toEqual(['fragment', { a: '2', b: '1' }]);
  }
});

const finalized = (...finalizers) => configMap({}, finalizers.length > 0 ? { finalizers } : {});
const withApp = (more) => deployment({ containers: [app(more)] });
const appPatch = (more) => ['strategic-merge-patch', podPatch({ containers: [{ name: 'app', ...more }] })];
const probe = { httpGet: { path: '/', port: 80 } };

test.each([
  [
    'your last finalizer',
    [finalized('a.io/mine'), finalized(), finalized('a.io/mine', 'a.io/theirs')],
    ['strategic-merge-patch', { metadata: { '$deleteFromPrimitiveList/finalizers': ['a.io/mine'] } }],
  ],
  [
    'your last variable',
    [withApp({ env: env('A') }), withApp(), withApp({ env: env('A', 'THEIRS') })],
    appPatch({ env: [{ name: 'A', $patch: 'delete' }] }),
  ],
  [
    'the only key of a map',
    [configMap({ a: '1' }), configMap(undefined), configMap({ a: '1' })],
    ['merge-patch', { data: { a: null } }],
  ],
  [
    'your part of a struct',
    [
      withApp({ securityContext: { runAsUser: 1 } }),
      withApp(),
      withApp({ securityContext: { runAsUser: 1, privileged: false } }),
    ],
    appPatch({ securityContext: { runAsUser: null } }),
  ],
  [
    'a struct that cannot be empty, with its defaults',
    [withApp({ livenessProbe: probe }), withApp(), withApp({ livenessProbe: probe })],
    [
      'json-patch',
      [
        isApp,
        {
          op: 'test',
          path: `${POINTER}/livenessProbe`,
          value: expect.objectContaining({ periodSeconds: 10 }),
        },
        { op: 'remove', path: `${POINTER}/livenessProbe` },
      ],
    ],
  ],
])('removing %s names nothing else', (_, [original, modified, held], sent) => {
  expect(recommended({ original, modified, live: stored(held) }).sent).toEqual(sent);
});

test('an undo names the keys that the command added, and not their new parent', () => {
  const { undone } = recommended({ live, modified: podPatch({ nodeSelector: { disk: 'ssd' } }) });
  expect(undone).toEqual(['merge-patch', podPatch({ nodeSelector: { disk: null } })]);
});

test('a selector is removed and not emptied, since an empty one selects everything', () => {
  const policy = (peer) =>
    object('networking.k8s.io/v1', 'NetworkPolicy', {
      spec: { podSelector: {}, ingress: [{ from: [peer] }] },
    });
  const podSelector = { matchLabels: { a: 'b' } };
  const original = policy({ podSelector, namespaceSelector: podSelector });
  const { run } = recommended({ original, modified: policy({ podSelector }), live: stored(original) });
  expect(run.after.spec.ingress).toEqual([{ from: [{ podSelector }] }]);
});

test('a new item keeps its place before your others, though another has written', () => {
  const [original, modified, held] = [['-a'], ['-x', '-a'], ['-a', '-theirs']].map((args) =>
    withApp({ args }),
  );
  const { run } = recommended({ original, modified, live: stored(held) });
  expect(run.after.spec.template.spec.containers[0].args).toEqual(['-x', '-a', '-theirs']);
});

test.each([
  [live, { spec: { strategy: { type: 'Recreate' } } }],
  [
    deployment({ containers: [app()], volumes: [{ name: 'v', emptyDir: {} }] }),
    podPatch({ volumes: [{ name: 'v', secret: { secretName: 's' } }] }),
  ],
  [
    live,
    podPatch({
      containers: [
        { name: 'app', env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } }] },
      ],
    }),
  ],
  [
    withApp({ livenessProbe: probe }),
    podPatch({ containers: [{ name: 'app', livenessProbe: { exec: { command: ['true'] } } }] }),
  ],
  [
    object('policy/v1', 'PodDisruptionBudget', { spec: { minAvailable: 1 } }),
    { spec: { maxUnavailable: 1 } },
  ],
])('what cannot stand beside the new field gives way, and the undo brings it back (%#)', (held, modified) => {
  const { run, undo } = recommended({ live: held, modified });
  expect([run.verdict.code, undo.after.spec]).toEqual([200, run.before.spec]);
});

test('a limit does not give way to a request above it', () => {
  const held = stored(withApp({ resources: { limits: { cpu: '1' } } }));
  const modified = podPatch({ containers: [{ name: 'app', resources: { requests: { cpu: '2' } } }] });
  expect(recommended({ live: held, modified }).run.verdict.code).toBe(422);
});

test.each([
  [{ replicass: 3 }, undefined],
  [{ replicass: 3, paused: true }, ['merge-patch', { spec: { paused: true } }]],
])('an unknown field is named, and not sent: %j', (spec, sent) => {
  const result = recommended({ live, modified: { spec } });
  expect(result.sent).toEqual(sent);
  expect(result.ignored).toMatchObject([
    { code: 'unknown-field', message: expect.stringContaining('`replicass`') },
  ]);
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
  const menu = (...ids) =>
    object('patchbay.test/v1', 'Shelf', { spec: { items: ids.map((id) => ({ id, size: 1 })) } });
  const { sent } = recommended(
    { live: menu('a', 'b'), modified: { spec: { items: [{ id: 'b', size: 2 }] } } },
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
  expect(runTimeline({ crds: [crd], live: menu('new', 'a', 'b'), steps })[0].code).toBe(422);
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

test('an empty list in a typed fragment removes the items that Live has, by their keys', () => {
  const held = withValueAt(live, ['metadata', 'finalizers'], ['example.com/drain']);
  const modified = { metadata: { finalizers: [] } };
  const sent = { metadata: { '$deleteFromPrimitiveList/finalizers': ['example.com/drain'] } };
  expect(recommended({ live: held, modified }).sent).toEqual(['strategic-merge-patch', sent]);
  expect(ran({ strategy: 'strategic-merge-patch', live: held, modified }).after).not.toHaveProperty(
    'metadata.finalizers.0',
  );

  const emptied = podPatch({ containers: [{ name: 'app', env: [] }] });
  const gone = ['A', 'B'].map((name) => ({ name, $patch: 'delete' }));
  expect(recommended({ live, modified: emptied }).sent).toEqual([
    'strategic-merge-patch',
    podPatch({ containers: [{ name: 'app', env: gone }] }),
  ]);
});

test('an empty list in a manifest removes nothing, as a template may have left it', () => {
  const modified = object('apps/v1', 'Deployment', podPatch({ containers: [{ name: 'app', env: [] }] }));
  expect(recommended({ live, modified }).sent).toBeUndefined();
});
