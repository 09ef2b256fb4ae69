import { expect, test } from 'vitest';
import { runTimeline } from '../../index.ts';
import { withoutEntries } from '../../server/managers/entries.ts';
import { crdOf, struct } from '../../testing/crds.ts';
import { app, configMap, deployment, findingsOf, object, podPatch, ran } from '../../testing/objects.ts';

const [KUBECTL, MERGE, STRATEGIC] = ['kubectl-apply', 'merge-patch', 'strategic-merge-patch'];
const TEXT = { type: 'string' };
const crds = [
  crdOf('Kiln', {
    spec: struct({
      heat: { ...TEXT, nullable: true, default: 'low' },
      fuel: { ...TEXT, default: 'gas' },
      door: { ...struct({ side: TEXT, colour: TEXT }), required: ['side'] },
      shelves: {
        type: 'array',
        items: struct({ at: { type: 'integer' }, shape: { ...TEXT, default: 'flat' } }),
      },
    }),
  }),
];
const kiln = (spec, metadata) => object('patchbay.test/v1', 'Kiln', { spec }, metadata);
const running = (rest) => deployment({ containers: [app(rest)] });
const stored = (strategy, modified) => ran({ strategy, crds, modified }).after;
const after = (...steps) => runTimeline({ steps }).at(-1).object;
const probe = (readinessProbe) => running({ readinessProbe });
const probed = probe({ httpGet: { port: 80 } });
const repainted = {
  original: kiln({ door: { side: 'left', colour: 'red' } }),
  modified: kiln({ door: { side: 'left', colour: 'blue' } }),
};
const shelved = kiln({ heat: 'high', fuel: 'oil', shelves: [{ at: 1 }] });
const version = (number) => running({ name: `v${number}`, ports: [{ containerPort: 80 }] });
const undone = after(
  { action: KUBECTL, object: version(2) },
  { action: MERGE, manager: 'kubectl', patch: podPatch(version(1).spec.template.spec) },
);
const revised = (revision) =>
  deployment({}, {}, { annotations: { 'deployment.kubernetes.io/revision': revision } });
const aggregated = (rest) =>
  object('rbac.authorization.k8s.io/v1', 'ClusterRole', {
    aggregationRule: { clusterRoleSelectors: [{ matchLabels: { part: 'yes' } }] },
    ...rest,
  });
const claim = (spec) =>
  object('v1', 'PersistentVolumeClaim', {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
  });

const ASIDE = ['restarts-pods', 'order-resent'];
const told = (input) =>
  findingsOf(input).filter(({ kind, code }) => kind !== 'uncertain' && !ASIDE.includes(code));

/** A case, the code of its one finding, words that it must have, and a fix that it must offer. */
test.each([
  [
    { strategy: KUBECTL, crds, modified: kiln({ heat: null }) },
    'null-means-remove',
    /`low`, not `null`.*--server-side/,
    'Use server-side apply',
  ],
  [
    { strategy: KUBECTL, crds, modified: kiln({ heat: null }), live: stored(KUBECTL, kiln({ heat: null })) },
    'null-means-remove',
    /takes force/,
  ],
  [
    { strategy: MERGE, crds, original: kiln({ heat: 'high' }), modified: kiln({ heat: null }) },
    'null-means-remove',
    /a merge patch/,
    'Use JSON Patch',
  ],
  [{ strategy: 'apply', crds, modified: kiln({ fuel: null }) }, 'default-returns', /The `null` in your file/],
  [
    { strategy: 'apply', modified: running({ resources: { limits: { cpu: null } } }) },
    'null-as-zero',
    /cpu` as `0`/,
    'Leave out the `null`',
  ],
  [
    {
      strategy: 'helm3',
      modified: running({ resources: { limits: { cpu: null }, requests: { cpu: '1' } } }),
    },
    'null-as-zero',
    /limit of 0/,
    'Leave out the `null`',
  ],
  [{ strategy: 'apply', modified: running({ args: ['a', null] }) }, 'null-as-zero', /args` as `""`/],
  [
    { strategy: KUBECTL, crds, modified: kiln({ door: { side: null } }) },
    'missing-value',
    /has `null` for `spec.door.side`/,
  ],

  [
    { strategy: KUBECTL, modified: version(3), live: undone },
    'rolled-back',
    /name=v1.*shows a rollback/,
    'Remove it with a patch',
  ],
  [
    { strategy: KUBECTL, modified: version(3), live: withoutEntries(undone) },
    'rolled-back',
    /name=v1.*looks rolled back/,
  ],

  [
    { strategy: KUBECTL, original: deployment(), modified: deployment(), live: probed },
    'not-in-original',
    /remove `[^`]*readinessProbe`: it stays/,
  ],
  [
    { strategy: STRATEGIC, original: probed, modified: deployment(), patch: {} },
    'left-out-of-patch',
    /^`[^`]*readinessProbe` is still there/,
  ],
  [
    {
      strategy: KUBECTL,
      original: deployment(),
      modified: deployment(),
      live: deployment({}, { strategy: { rollingUpdate: { maxSurge: 3 } } }),
    },
    'not-in-original',
    /remove `[^`]*maxSurge`: it stays/,
  ],

  [
    { strategy: MERGE, crds, ...repainted, live: kiln({}) },
    'missing-value',
    /side` is required, and never sent/,
    'Send it in the patch',
  ],
  [
    { strategy: 'helm3', takeOwnership: true, crds, ...repainted, live: kiln({}) },
    'missing-value',
    /Original and your file agree/,
  ],
  [
    { strategy: MERGE, crds, ...repainted, live: kiln({ door: { colour: 'red' } }, { uid: 'u' }) },
    'missing-value',
    /never sent/,
  ],
  [
    {
      strategy: STRATEGIC,
      original: probed,
      modified: probe({ httpGet: { port: 80 }, periodSeconds: 5 }),
      live: deployment(),
    },
    'missing-value',
    /httpGet` is required, and never sent/,
  ],

  ...['apply', 'flux', 'helm3', 'helm4', 'argocd'].map((strategy) => [
    { strategy, crds, original: shelved, modified: shelved, live: stored(strategy, shelved) },
    'stored-differently',
    /`spec.shelves`.*adds `shape`/,
  ]),
  ...['apply', KUBECTL, 'argocd'].map((strategy) => [
    { strategy, original: shelved, modified: shelved, live: stored(strategy, shelved) },
    'stored-differently',
    /`shape` in `spec.shelves`, which may be defaults/,
  ]),
  [
    { strategy: 'apply', manager: 'second', crds, modified: shelved, live: stored('apply', shelved) },
    'field-conflict',
    /only in the defaults.*`shape`/,
    'Force',
  ],

  [
    { strategy: 'apply', modified: aggregated({ rules: [] }) },
    'aggregated-rules',
    /is a conflict/,
    'Leave `rules` out',
  ],
  [
    { strategy: KUBECTL, modified: aggregated({ rules: [] }) },
    'aggregated-rules',
    /overwrites them/,
    'Leave `rules` out',
  ],

  [
    { strategy: 'update', modified: deployment(), live: revised('1') },
    'update-loop',
    /revision.*generation/,
    'Use server-side apply',
  ],
  [
    { strategy: 'update', modified: deployment(), live: stored('create', deployment()), manager: 'me' },
    'update-loop',
    /never equals/,
  ],
  [
    {
      strategy: 'update',
      original: configMap({ a: '1' }),
      modified: configMap({ a: '2' }),
      live: configMap({ a: '1', b: '1' }),
    },
    'object-replaced',
    /data.b/,
    'Use strategic merge',
  ],
  [
    {
      strategy: 'update',
      original: configMap({ a: '1' }, { resourceVersion: '1' }),
      modified: configMap({ a: '2' }, { resourceVersion: '1' }),
      live: configMap({ a: '1', b: '1' }, { resourceVersion: '2' }),
    },
    'stale-read',
    /Read it again/,
    'Read again, and add the lock',
  ],
])('case %# gets its true cause, and no other', (input, code, words, label) => {
  const findings = told(input);
  expect(findings.map((finding) => finding.code)).toEqual([code]);
  const [{ title, message, fixes }] = findings;
  expect(`${title} ${message}`).toMatch(words);
  if (label) expect(fixes.map((fix) => fix.label)).toContain(label);
});

test.each([
  ['a `null` that is stored', { strategy: 'apply', crds, modified: kiln({ heat: null }) }],
  ['a `null` for a field of a struct', { strategy: 'apply', modified: running({ imagePullPolicy: null }) }],
  ['an aggregated role with no rules', { strategy: 'apply', modified: aggregated() }],
  [
    'an update that repeats Live',
    { strategy: 'update', modified: stored('create', revised('1')), live: stored('create', revised('1')) },
  ],
  [
    'a class that the cluster filled in',
    {
      strategy: KUBECTL,
      original: claim(),
      modified: claim(),
      live: claim({ storageClassName: 'standard' }),
    },
  ],
  [
    'the same under server-side apply',
    { strategy: 'apply', modified: claim(), live: claim({ storageClassName: 'standard' }) },
  ],
])('%s is no finding', (_, input) => {
  expect(findingsOf(input).filter(({ code }) => code !== 'owners-assumed')).toEqual([]);
});

test('a class that somebody set is a leftover', () => {
  const ingress = object('networking.k8s.io/v1', 'Ingress', { spec: { rules: [{ host: 'a.test' }] } });
  const live = after(
    { action: KUBECTL, object: ingress },
    { action: MERGE, manager: 'sam', patch: { spec: { ingressClassName: 'edge' } } },
  );
  expect(told({ strategy: KUBECTL, modified: ingress, live })).toMatchObject([{ code: 'not-in-annotation' }]);
});

test('a Live that may be a fragment is not refused for what it lacks', () => {
  const live = kiln({ door: { colour: 'red' } });
  expect(ran({ strategy: MERGE, crds, ...repainted, live }).verdict.code).toBe(200);
});

test.each([
  [
    KUBECTL,
    deployment({}, { strategy: { rollingUpdate: { maxUnavailable: 0 } } }),
    'order-resent',
    /`\$retainKeys`/,
  ],
  [
    'apply',
    running({ resources: { limits: { cpu: 1 } } }),
    'stored-differently',
    /the text `"1"`, not the number `1`/,
  ],
])('under %s, a difference of form is named for what it is', (strategy, modified, code, words) => {
  const found = findingsOf({ strategy, modified }).find((finding) => finding.code === code);
  expect(found.title).toMatch(words);
});
