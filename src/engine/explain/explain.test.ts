import { describe, expect, test } from 'vitest';
import { compareStrategies, explainCase, runTimeline, stepAsRun } from '../index.ts';
import { app, configMap, deployment, findingsOf, node, object, podPatch, ran } from '../testing/objects.ts';
import { randomTimeline } from '../testing/random-timelines.ts';

const [MERGE, STRATEGIC, KUBECTL] = ['merge-patch', 'strategic-merge-patch', 'kubectl-apply'];
const proxy = { name: 'proxy', image: 'proxy:1' };
const containers = (...items) => deployment({ containers: items });
const sidecar = {
  strategy: MERGE,
  original: deployment(),
  modified: containers(app({ image: 'web:2' })),
  live: containers(app(), proxy),
};
const race = {
  strategy: MERGE,
  original: node(['a/mine', 'a/gone', 'a/last']),
  modified: node(['a/gone', 'a/last']),
  live: node(['a/mine', 'a/last']),
};
const secret = (stringData) => object('v1', 'Secret', { stringData });
const cpu = (amount) => containers(app({ resources: { requests: { cpu: amount } } }));
const ports = (...protocols) =>
  object('v1', 'Service', {
    spec: { ports: protocols.map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol })) },
  });
const env = (...items) => podPatch({ containers: [{ name: 'app', env: items }] });
const host = { name: 'HOST', value: 'db' };
const init = (...names) => ({ initContainers: names.map((name) => app({ name })) });
const argo = { annotations: { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:default/demo' } };
const dropsKey = { original: configMap({ a: '1', b: '1' }), modified: configMap({ a: '1' }) };

/** A kind of finding, words that it must have, a case that calls for it, and the change after which none does. */
const CASES = [
  ['lost', /proxy.*cannot change part of a list/, sidecar, { strategy: STRATEGIC }],
  ['lost', /a\/gone.*is back/, race, { strategy: STRATEGIC }],
  [
    'lost',
    /theirs/,
    {
      strategy: MERGE,
      original: configMap({}, { labels: { mine: '1' } }),
      modified: configMap({}),
      live: configMap({}, { labels: { mine: '1', theirs: '1' } }),
    },
    { strategy: 'apply' },
  ],
  [
    'lost',
    /gpu.*no merge key/,
    {
      strategy: STRATEGIC,
      live: deployment({ tolerations: [{ key: 'gpu' }] }),
      patch: podPatch({ tolerations: [{ key: 'spot' }] }),
    },
    { patch: podPatch({ tolerations: [{ key: 'gpu' }, { key: 'spot' }] }) },
  ],
  [
    'lost',
    /replicas.*`6` back to `2`/,
    {
      strategy: KUBECTL,
      original: deployment({}, { replicas: 2 }),
      modified: deployment({}, { replicas: 2 }),
      live: deployment({}, { replicas: 6 }),
    },
    { live: undefined },
  ],
  [
    'left-behind',
    /left out of the patch/,
    { strategy: MERGE, ...dropsKey, patch: { data: { a: '1' } } },
    { patch: { data: { b: null } } },
  ],
  [
    'left-behind',
    /no last-applied annotation/,
    { strategy: KUBECTL, ...dropsKey, live: configMap({ a: '1', b: '1' }, { resourceVersion: '7' }) },
    { strategy: MERGE },
  ],
  [
    'left-behind',
    /owned by another field manager \(assumed\)/,
    { strategy: 'apply', ...dropsKey, live: configMap({ a: '1', b: '2' }) },
    { live: undefined },
  ],
  [
    'left-behind',
    /second request is refused/,
    {
      strategy: 'apply',
      modified: configMap({ a: '1' }, { resourceVersion: '1' }),
      live: ran({ strategy: KUBECTL, modified: dropsKey.original }).after,
    },
    { modified: dropsKey.modified },
  ],
  [
    'left-behind',
    /If you meant to remove `[^`]*proxy]`: it stays.*no last-applied/,
    { strategy: KUBECTL, modified: deployment(), live: sidecar.live },
    { live: deployment() },
  ],
  [
    'left-behind',
    /Wrong subresource/,
    {
      strategy: MERGE,
      original: { ...deployment(), status: { replicas: 2 } },
      modified: { ...deployment(), status: {} },
    },
    { modified: deployment() },
  ],
  [
    'not-applied',
    /cannot set `null`/,
    { strategy: MERGE, original: { a: 1 }, modified: { a: null } },
    { strategy: 'json-patch' },
  ],
  [
    'left-behind',
    /deprecated twin/,
    { strategy: KUBECTL, original: deployment({ serviceAccountName: 'a' }), modified: deployment() },
    { modified: deployment({ serviceAccount: null }) },
  ],
  [
    'left-behind',
    /stringData/,
    { strategy: KUBECTL, original: secret({ a: '1', b: '1' }), modified: secret({ a: '1' }) },
    { modified: secret({ a: '1', b: '2' }) },
  ],
  [
    'not-applied',
    /Did you mean `replicas`/,
    { strategy: MERGE, live: deployment(), patch: { spec: { replica: 2 } } },
    { patch: { spec: { replicas: 2 } } },
  ],
  [
    'not-applied',
    /Wrong subresource/,
    { strategy: MERGE, live: deployment(), patch: { status: { replicas: 2 } } },
    { subresource: 'status' },
  ],
  [
    'not-applied',
    /Duplicate merge key/,
    { strategy: KUBECTL, original: ports('TCP'), modified: ports('TCP', 'UDP') },
    { strategy: 'apply' },
  ],
  [
    'not-applied',
    /`500m`.*canonical/,
    { strategy: STRATEGIC, original: cpu('1'), modified: cpu(0.5) },
    { modified: cpu('500m') },
  ],
  [
    'lost',
    /default again/,
    { strategy: MERGE, original: deployment({}, { replicas: 3 }), modified: deployment() },
    { modified: deployment({}, { replicas: 1 }) },
  ],
  [
    'reordered',
    /`URL` precedes `HOST`/,
    {
      strategy: STRATEGIC,
      live: containers(app({ env: [host] })),
      patch: env({ name: 'URL', value: '$(HOST)' }),
    },
    { patch: env({ name: 'URL', value: '$$(HOST)' }) },
  ],
  [
    'reordered',
    /`second` precedes `first`/,
    { strategy: STRATEGIC, live: deployment(init('first')), patch: podPatch(init('second')) },
    { patch: podPatch(init('first', 'second')) },
  ],
  [
    'never-settles',
    /cpu/,
    { strategy: KUBECTL, original: cpu(0.5), modified: cpu(0.5) },
    { modified: cpu('500m') },
  ],
  ['restarts-pods', /image/, sidecar, { modified: deployment({}, { replicas: 2 }) }],
  ['unsafe-in-a-race', /written whole/, { ...race, live: undefined }, { lock: true }],
  ['unsafe-in-a-race', /by position/, { ...race, strategy: 'json-patch', live: undefined }, { lock: true }],
  [
    'refused',
    /puts back `a\/gone`/,
    { ...race, live: node(['a/mine', 'a/last'], { deletionTimestamp: '2025-01-01T00:00:00Z' }) },
    { strategy: STRATEGIC },
  ],
  [
    'refused',
    /rollingUpdate` is a default/,
    { strategy: MERGE, original: deployment(), modified: deployment({}, { strategy: { type: 'Recreate' } }) },
    { modified: deployment() },
  ],
  ['refused', /lock protected/, { ...race, lock: true }, { live: undefined }],
  [
    'refused',
    /~1/,
    {
      strategy: 'json-patch',
      live: configMap({}, { labels: { 'a.b/c': '1' } }),
      patch: [{ op: 'remove', path: '/metadata/labels/a.b/c' }],
    },
    { patch: [] },
  ],
  [
    'drift',
    /Argo CD.*replicas.*sets it back.*\.spec\.replicas.*RespectIgnoreDifferences/s,
    {
      strategy: KUBECTL,
      modified: deployment({}, { replicas: 2 }),
      live: deployment({}, { replicas: 6 }, argo),
    },
    { live: deployment({}, { replicas: 2 }, argo) },
  ],
  [
    'uncertain',
    /show-managed-fields/,
    { strategy: 'apply', ...dropsKey, live: dropsKey.original },
    { strategy: MERGE },
  ],
];

describe.each(CASES)('%s: %s', (kind, words, input, change) => {
  const matching = (given) =>
    findingsOf(given).filter(
      (finding) =>
        finding.kind === kind && words.test(`${finding.title} ${finding.message} ${finding.snippet}`),
    );

  test('is found, and goes with each fix that it offers', () => {
    const found = matching(input);
    expect(found).toHaveLength(1);
    for (const fix of found[0].fixes) expect(matching({ ...input, ...fix.change })).toEqual([]);
  });

  test('is absent once its cause is', () => {
    expect(findingsOf({ ...input, ...change }).filter((finding) => finding.kind === kind)).toEqual([]);
  });
});

test('a clean change gets a sentence and no finding', () => {
  expect(explainCase(ran({ strategy: MERGE, ...dropsKey }))).toEqual({
    summary: 'Removes `data.b`.',
    findings: [],
  });
});

test('an object that goes with its last finalizer is success', () => {
  const live = node(['a/mine'], { deletionTimestamp: '2025-01-01T00:00:00Z' });
  expect(explainCase(ran({ strategy: MERGE, live, patch: { metadata: { finalizers: null } } }))).toEqual({
    summary: expect.stringContaining('success'),
    findings: [],
  });
});

test('a second writer shows the damage of a race', () => {
  const input = { ...race, live: undefined };
  const [{ demonstration }] = findingsOf(input);
  expect(findingsOf({ ...input, ...demonstration.change })[0]).toMatchObject({
    kind: 'lost',
    title: expect.stringContaining('another-writer'),
  });
});

test('tracking metadata raises no alarm', () => {
  const annotated = (annotations) => configMap({ a: '1' }, { annotations });
  const input = { strategy: MERGE, original: annotated({ mine: '1' }), modified: configMap({ a: '1' }) };
  expect(findingsOf({ ...input, live: annotated({ mine: '1', ...argo.annotations }) })).toEqual([]);
  expect(findingsOf({ ...input, live: annotated({ mine: '1', theirs: '1' }) })).toMatchObject([
    { kind: 'lost' },
  ]);
});

test('Compare groups equal results and says which strategies do what was meant', () => {
  const { summary, rows, differences } = compareStrategies(sidecar);
  expect(rows.map(({ group }) => group)).toEqual([0, 1, 0, 0, 0]);
  expect(summary).toMatch(
    /^JSON Patch, Strategic merge, kubectl apply and Server-side apply do what you meant/,
  );
  expect(differences.map(({ address }) => address.at(-1))).toEqual([{ keys: { name: 'proxy' } }]);
});

test('every step of a random timeline is explained, and every refusal is a finding', () => {
  for (let seed = 1; seed <= 150; seed++) {
    const timeline = randomTimeline(seed);
    const results = runTimeline(timeline, { trace: true });
    results.forEach(({ outcome }, index) => {
      const { findings } = explainCase(stepAsRun(timeline, results, index));
      expect(
        findings.some(({ kind }) => kind === 'refused'),
        `seed ${seed}`,
      ).toBe(outcome === 'refused' || outcome === 'gave-up');
    });
  }
}, 180_000);
