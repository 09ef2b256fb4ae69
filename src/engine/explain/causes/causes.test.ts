import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLAN_CODES } from '../../plan/index.ts';
import { OVERLAY_CODES } from '../../render/index.ts';
import { crdOf, struct } from '../../testing/crds.ts';
import {
  app,
  configMap,
  deployment,
  findingsOf,
  node,
  object,
  podPatch,
  ran,
} from '../../testing/objects.ts';
import { FINDING_CODES } from './index.ts';

const [MERGE, STRATEGIC, JSON_PATCH, KUBECTL] = [
  'merge-patch',
  'strategic-merge-patch',
  'json-patch',
  'kubectl-apply',
];
const containers = (...items) => deployment({ containers: items });
const stored = (strategy, modified) => ran({ strategy, modified }).after;
const service = (spec) => object('v1', 'Service', { spec: { ports: [{ port: 80 }], ...spec } });
const rule = (text, message) => ({ 'x-kubernetes-validations': [{ rule: text, message }] });
const crds = [
  crdOf('Gauge', {
    spec: struct(
      {
        low: { type: 'integer' },
        high: { type: 'integer' },
        unit: { type: 'string' },
        dial: struct({ colour: { type: 'string' } }),
        marks: {
          type: 'array',
          items: struct({ at: { type: 'integer' }, type: { type: 'string', default: 'Tick' } }),
        },
      },
      rule('!has(self.low) || self.low <= self.high', 'low is above high'),
    ),
  }),
];
const gauge = (spec) => object('patchbay.test/v1', 'Gauge', { spec });
const dropsKey = { original: configMap({ a: '1', b: '1' }), modified: configMap({ a: '1' }) };
const onlyInLive = {
  original: configMap({ a: '1' }),
  modified: configMap({ a: '2' }),
  live: configMap({ a: '1', b: '1' }),
};
const operations = (live, ...patch) => ({ strategy: JSON_PATCH, live, patch });
const proxy = app({ name: 'proxy', image: 'proxy:1' });

/** A code, words that its finding must have, a case in which it comes first, and a fix that it must offer. */
const CASES = [
  [
    'field-conflict',
    /owns `data.a`/,
    { strategy: 'apply', ...onlyInLive, live: configMap({ a: '3' }) },
    'Force',
  ],
  ['stale-read', /lock protected/, { strategy: MERGE, lock: true, ...onlyInLive }, 'Read again and retry'],
  [
    'server-fields-in-manifest',
    /optimistic lock/,
    {
      strategy: KUBECTL,
      modified: configMap({}, { resourceVersion: '1' }),
      live: configMap({}, { resourceVersion: '2' }),
    },
    'Remove `resourceVersion`',
  ],
  [
    'annotation-too-large',
    /293 KiB/,
    { strategy: KUBECTL, modified: configMap({ a: 'x'.repeat(300_000) }) },
    'Use server-side apply',
  ],
  [
    'finalizer-while-deleting',
    /too late to add `a\/new`/,
    {
      strategy: STRATEGIC,
      live: node(['a/old'], { deletionTimestamp: '2025-01-01T00:00:00Z' }),
      patch: { metadata: { finalizers: ['a/new'] } },
    },
  ],
  [
    'emptied-object',
    /`spec.dial` is emptied/,
    {
      strategy: 'apply',
      crds,
      original: gauge({ unit: 'm', dial: { colour: 'red' } }),
      modified: gauge({ unit: 'm', dial: {} }),
    },
    'Leave `dial` out',
  ],
  [
    'immutable-field',
    /^`spec.selector.matchLabels.app` cannot.*Your file sets/,
    {
      strategy: KUBECTL,
      original: deployment(),
      modified: deployment({}, { replicas: 2, selector: { matchLabels: { app: 'other' } } }),
    },
    'Keep Live’s value',
  ],
  [
    'left-from-live',
    /rollingUpdate` is a default/,
    { strategy: 'apply', modified: deployment({}, { strategy: { type: 'Recreate' } }), live: deployment() },
    'Remove it with a patch',
  ],
  [
    'failed-rule',
    /^`spec.low` breaks.*low is above high.*self.low <= self.high/,
    {
      strategy: MERGE,
      crds,
      original: gauge({ low: 1, high: 3, unit: 'm' }),
      modified: gauge({ low: 5, high: 3, unit: 'km' }),
    },
    'Keep Live’s value',
  ],
  [
    'missing-value',
    /image` is required.*replaces all of/,
    { strategy: MERGE, live: deployment(), patch: podPatch({ containers: [{ name: 'app', stdin: true }] }) },
    'Use strategic merge',
  ],
  [
    'wrong-type',
    /must be a string/,
    { strategy: KUBECTL, modified: containers(app({ env: [{ name: 'A', value: 1 }] })) },
    'Put it in quotes',
  ],
  [
    'wrong-type',
    /under `stringData`/,
    { strategy: KUBECTL, modified: object('v1', 'Secret', { data: { password: 'plain-text' } }) },
  ],
  [
    'invalid-value',
    /Your file sets .* to `always`/,
    { strategy: KUBECTL, modified: containers(app({ imagePullPolicy: 'always' })) },
    'Write `Always`',
  ],
  [
    'invalid-value',
    /Original has `[^`]*volumes` and Modified does not/,
    {
      strategy: STRATEGIC,
      original: deployment({
        containers: [app({ volumeMounts: [{ name: 'v', mountPath: '/v' }] })],
        volumes: [{ name: 'v' }],
      }),
      modified: containers(app({ image: 'web:2', volumeMounts: [{ name: 'v', mountPath: '/v' }] })),
    },
  ],
  [
    'missing-merge-key',
    /It is in your patch/,
    { strategy: STRATEGIC, live: deployment(), patch: podPatch({ containers: [{ image: 'web:2' }] }) },
    'Add `name`: `app`',
  ],
  [
    'repeated-item',
    /name=A.*more than once/,
    { strategy: 'apply', modified: containers(app({ env: [{ name: 'A' }, { name: 'A', value: '1' }] })) },
    'Keep only the last',
  ],
  [
    'unescaped-slash',
    /both characters.*`\/metadata\/labels\/a.b~1c`/,
    operations(configMap({}, { labels: { 'a.b/c': '1' } }), {
      op: 'replace',
      path: '/metadata/labels/a.b\\/c',
      value: '2',
    }),
    'Write the slash as `~1`',
  ],
  [
    'missing-path',
    /makes no parents/,
    operations(configMap({}), { op: 'add', path: '/metadata/labels/a.b~1c', value: '1' }),
    'Add the parent first',
  ],
  [
    'test-failed',
    /Read it again/,
    operations(configMap({ a: '1' }), { op: 'test', path: '/data/a', value: '2' }),
  ],
  [
    'unsupported-patch-type',
    /strategic/,
    { strategy: STRATEGIC, crds, live: gauge({}), patch: { spec: { unit: 'm' } } },
    'Use merge patch',
  ],
  [
    'not-found',
    /no `status`/,
    { strategy: MERGE, subresource: 'status', ...dropsKey },
    'Send it to the main resource',
  ],
  [
    'malformed-request',
    /list of operations/,
    { strategy: MERGE, live: configMap({ a: '1' }), patch: [{ op: 'remove', path: '/data/a' }] },
    'Use JSON Patch',
  ],
  [
    'list-replaced',
    /key=gpu.*no merge key/,
    {
      strategy: STRATEGIC,
      original: deployment({ tolerations: [{ key: 'a' }] }),
      modified: deployment({ tolerations: [{ key: 'a' }, { key: 'b' }] }),
      live: deployment({ tolerations: [{ key: 'a' }, { key: 'gpu' }] }),
    },
    'Read again, and add the lock',
  ],
  [
    'parent-replaced',
    /data.b.*removes it whole/,
    { strategy: MERGE, ...onlyInLive, modified: object('v1', 'ConfigMap') },
    'Read again, and add the lock',
  ],
  [
    'add-replaces',
    /data.a/,
    operations(configMap({ a: '1' }), { op: 'add', path: '/data', value: { b: '1' } }),
    'Add key by key',
  ],
  [
    'item-moved',
    /is at 0, and in Live it is at 1/,
    {
      strategy: JSON_PATCH,
      original: deployment(),
      modified: containers(app({ image: 'web:2' })),
      live: containers(proxy, app()),
    },
    'Use strategic merge',
  ],
  [
    'item-renamed',
    /`web:9` back to `web:1`/,
    {
      strategy: STRATEGIC,
      original: deployment(),
      modified: containers(app({ name: 'web' })),
      live: containers(app({ image: 'web:9' })),
    },
    'Read again, and add the lock',
  ],
  [
    'item-removed-since',
    /name=proxy.*Live no longer does/,
    {
      strategy: STRATEGIC,
      original: containers(app(), proxy),
      modified: containers(app(), { ...proxy, stdin: true }),
      live: deployment(),
    },
  ],
  [
    'pruned',
    /data.b/,
    { strategy: 'apply', ...onlyInLive, live: stored('apply', onlyInLive.live) },
    'Use Live’s value',
  ],
  [
    'set-back',
    /`3` back to `1`.*kubectl apply edit-last-applied configmaps demo -n default$/,
    {
      strategy: KUBECTL,
      modified: configMap({ a: '1' }),
      live: { ...stored(KUBECTL, configMap({ a: '1' })), data: { a: '3' } },
    },
    'Use Live’s value',
  ],
  ['not-in-original', /data.b/, { strategy: JSON_PATCH, ...onlyInLive }, 'Remove `data.b`'],
  [
    'not-in-annotation',
    /no last-applied/,
    { strategy: KUBECTL, ...onlyInLive, original: undefined },
    'Remove `data.b`',
  ],
  ['other-owner', /data.b/, { strategy: 'apply', ...onlyInLive }, 'Remove `data.b`'],
  [
    'left-out-of-patch',
    /Only `null`/,
    { strategy: STRATEGIC, live: dropsKey.original, patch: { data: { a: '1' } } },
    'Remove `data.b`',
  ],
  [
    'annotation-differs',
    /`data.b` would stay/,
    { strategy: KUBECTL, ...dropsKey, live: stored('apply', dropsKey.original) },
    'Send the change as a patch',
  ],
  [
    'client-side-owner',
    /data.b/,
    { strategy: 'apply', sender: 'client', ...dropsKey, live: stored(KUBECTL, dropsKey.original) },
    'Send it with kubectl',
  ],
  [
    'kept-by-server',
    /stays `None`.*new Service/,
    { strategy: KUBECTL, original: service({ clusterIP: 'None' }), modified: service({ clusterIP: '' }) },
  ],
  [
    'unknown-field',
    /check the indentation/,
    { strategy: KUBECTL, modified: deployment({}, { hostPID: true }) },
    'Move it to `spec.template.spec`',
  ],
  [
    'unknown-field',
    /nest the names/,
    { strategy: MERGE, live: deployment(), patch: { 'spec.replicas': 2 } },
    'Nest it',
  ],
  [
    'unmatched-item',
    /a second one is added.*Did you mean `app`/,
    {
      strategy: STRATEGIC,
      live: deployment(),
      patch: podPatch({ containers: [{ name: 'site', image: 'web:2' }] }),
    },
    'Write `app`',
  ],
  [
    'directive-ignored',
    /`\$patch` means nothing/,
    {
      strategy: MERGE,
      crds,
      live: gauge({ dial: { colour: 'red' } }),
      patch: { spec: { dial: { $patch: 'delete' } } },
    },
  ],
  [
    'scaled-to-default',
    /scales 8 down to 1.*keep it in your file/,
    {
      strategy: KUBECTL,
      original: deployment({}, { replicas: 3 }),
      modified: deployment(),
      live: deployment({}, { replicas: 8 }),
    },
    'Keep `replicas: 8`',
  ],
  [
    'feature-gate-off',
    /maxUnavailable/,
    {
      strategy: MERGE,
      live: { ...deployment(), kind: 'StatefulSet' },
      patch: { spec: { updateStrategy: { rollingUpdate: { maxUnavailable: 2 } } } },
    },
  ],
  [
    'feature-gate-off',
    /hostnameOverride/,
    { strategy: MERGE, live: deployment(), patch: podPatch({ hostnameOverride: 'a' }) },
  ],
  [
    'feature-gate-off',
    /hostUsers/,
    { strategy: MERGE, kubernetesVersion: '1.32', live: deployment(), patch: podPatch({ hostUsers: false }) },
  ],
  [
    'unknown-field',
    /came with a later version/,
    {
      strategy: MERGE,
      kubernetesVersion: '1.31',
      live: deployment(),
      patch: podPatch({ resources: { limits: { cpu: 1 } } }),
    },
  ],
  [
    'not-in-patch',
    /does not make it/,
    { strategy: MERGE, ...onlyInLive, patch: {} },
    'Use the generated patch',
  ],
  [
    'stored-differently',
    /`spec.marks` again/,
    { strategy: KUBECTL, crds, modified: gauge({ marks: [{ at: 1 }, { at: 2 }] }) },
    'Write it as the server does',
  ],
  [
    'always-sent',
    /`null`/,
    { strategy: KUBECTL, original: deployment(), modified: deployment({ nodeSelector: null }) },
    'Leave out the `null`',
  ],
  [
    'unguarded-write',
    /by position/,
    operations(containers(app(), proxy), { op: 'remove', path: '/spec/template/spec/containers/1' }),
    'Add a `test` for the item',
  ],
];

test.each(CASES)(
  '%s comes first, with its evidence, and goes with each fix: %s',
  (code, words, input, label) => {
    const [{ fixes, ...first }] = findingsOf(input).filter(({ kind }) => kind !== 'uncertain');
    expect(first.code).toBe(code);
    expect(`${first.title} ${first.message} ${first.snippet}`).toMatch(words);
    if (label) expect(fixes.map((fix) => fix.label)).toContain(label);
    for (const { change } of fixes) {
      expect(ran({ ...input, ...change }).verdict.code).toBeLessThan(300);
      expect(findingsOf({ ...input, ...change }).map((finding) => finding.code)).not.toContain(code);
    }
  },
);

test('the docs list each code once, and no other', () => {
  const page = readFileSync(new URL('../../../../docs/findings.md', import.meta.url), 'utf8');
  const listed = [...page.slice(page.indexOf('## Codes')).matchAll(/^\| `([a-z-]+)`/gm)].map(
    ([, code]) => code,
  );
  const sorted = (codes) => codes.toSorted((a, b) => a.localeCompare(b));
  expect(sorted(listed)).toEqual(sorted([...FINDING_CODES, ...PLAN_CODES, ...OVERLAY_CODES]));
});

test('a Job whose labels are too long is told of its name, once', () => {
  const template = { spec: { restartPolicy: 'Never', containers: [app()] } };
  const modified = object('batch/v1', 'Job', { spec: { template } }, { name: 'j'.repeat(64) });
  expect(findingsOf({ strategy: KUBECTL, modified })).toMatchObject([
    { address: ['metadata', 'name'], message: expect.stringContaining('shorten it') },
  ]);
});

test('a headless Service that is to get node ports is told of a second Service', () => {
  const live = stored(KUBECTL, service({ clusterIP: 'None' }));
  const [{ message }] = findingsOf({ strategy: MERGE, live, patch: { spec: { type: 'NodePort' } } });
  expect(message).toContain('Add a second Service');
});
