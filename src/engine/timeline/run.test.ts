import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';
import { findDivergence } from '../internal.ts';
import { firstDisagreement } from '../testing/agreement.ts';
import { POOL } from '../testing/crds.ts';
import { configMap, object } from '../testing/objects.ts';

const recorded = JSON.parse(
  gunzipSync(readFileSync(new URL('fixtures/recorded.json.gz', import.meta.url))).toString(),
);

test.each(recorded)('recorded timeline %# gets the real server’s answers', ({ timeline, answers }) => {
  expect(firstDisagreement(timeline, answers)).toBeUndefined();
});

const apply = (manager, body) => ({ action: 'apply', manager, object: body });
const ports = (...protocols) =>
  object('v1', 'Service', {
    spec: {
      clusterIP: 'None',
      ports: protocols.map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol })),
    },
  });

test('a write to a custom resource’s status owns labels that it cannot change', () => {
  const steps = [
    { action: 'create', manager: 'a', object: object('patchbay.test/v1', 'Pool', { spec: {} }) },
    {
      action: 'merge-patch',
      manager: 'b',
      subresource: 'status',
      patch: { metadata: { labels: { seen: 'yes' } } },
    },
  ];
  const { labels, managedFields } = runTimeline({ crds: [POOL], steps })[1].object.metadata;
  expect([labels, managedFields[1].fieldsV1]).toEqual([
    undefined,
    { 'f:metadata': { 'f:labels': { '.': {}, 'f:seen': {} } } },
  ]);
});

test.each([
  ['No create', { steps: [apply('a', configMap({ a: '1' }))] }],
  [
    'No pruning',
    {
      live: configMap({}),
      steps: [apply('a', configMap({ a: '1', b: '1' })), apply('a', configMap({ a: '1' }))],
    },
  ],
  [
    'No conflicts',
    { live: configMap({}), steps: [apply('a', configMap({ a: '1' })), apply('b', configMap({ a: '2' }))] },
  ],
  ['Different list keys', { live: ports('TCP'), steps: [apply('a', ports('UDP'))] }],
  [undefined, { live: configMap({}), steps: [apply('a', configMap({ a: '1' }))] }],
])('a naive fake client diverges by: %s', (title, timeline) => {
  const divergence = findDivergence(
    runTimeline(timeline, { trace: true }),
    runTimeline(timeline, { trace: true, naiveApply: true }),
  );
  expect(divergence && [divergence.title, divergence.step]).toEqual(
    title && [title, timeline.steps.length - 1],
  );
});

test('a renamed port gets another node port, as on a real server', () => {
  const service = object('v1', 'Service', { spec: { type: 'NodePort', ports: [{ name: 'a', port: 80 }] } });
  const [first, second] = runTimeline({
    steps: [
      { action: 'create', manager: 'me', object: service },
      { action: 'merge-patch', manager: 'me', patch: { spec: { ports: [{ name: 'b', port: 80 }] } } },
    ],
  }).map((result) => result.object.spec.ports[0].nodePort);
  expect([first, second]).toEqual([30_000, 30_001]);
});
