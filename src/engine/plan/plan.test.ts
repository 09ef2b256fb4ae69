import { describe, expect, test } from 'vitest';
import { planRelease, ReleaseMemo } from '../index.ts';
import { describeTotals, liveCommand, worstFirst } from '../internal.ts';
import { crdOf, struct } from '../testing/crds.ts';
import { app, configMap, deployment, object } from '../testing/objects.ts';

const settings = (name, data = { a: 'one' }, metadata = {}) => configMap(data, { name, ...metadata });
const broken = (name) => settings(name, { 'no spaces': 'x' });
const fates = ({ objects }) => objects.map(({ name, change }) => `${name} ${change}`);
const deployed = (sender, modified, options) =>
  planRelease({ sender, options, modified }).objects.map(({ after }) => after);

describe('pairing', () => {
  test('goes by group, kind, namespace and name, in any order', () => {
    const [web, other, account] = [
      settings('web'),
      settings('web', {}, { namespace: 'other' }),
      object('v1', 'ServiceAccount'),
    ];
    const plan = planRelease({
      sender: 'kubectl-apply',
      original: [other, web],
      modified: [account, settings('web', { a: 'two' })],
    });
    expect(plan.objects).toMatchObject([
      { kind: 'ServiceAccount', change: 'create', sources: { modified: 0 } },
      { namespace: 'default', change: 'update', sources: { original: 1, modified: 1 } },
      { namespace: 'other', change: 'keep' },
    ]);
  });

  test('finds the namespace and the release in Live', () => {
    const chart = [settings('web')];
    const live = deployed('helm3', chart, { release: 'shop', namespace: 'prod' });
    const { objects } = planRelease({
      sender: 'helm3',
      original: chart,
      modified: [...chart, settings('new')],
      live,
    });
    expect(objects).toMatchObject([
      { change: 'unchanged' },
      { namespace: 'prod', after: { metadata: { annotations: { 'meta.helm.sh/release-name': 'shop' } } } },
    ]);
  });

  test.each(['helm3', 'helm4'])(
    '%s puts an object with no namespace in that of its own release',
    (sender) => {
      const chart = [settings('web', { a: 'one' }, { namespace: 'elsewhere' })];
      const own = deployed(sender, chart, { release: 'shop', namespace: 'prod' });
      const foreign = deployed(sender, [settings('blog')], { release: 'blog', namespace: 'press' });
      const homeOfNew = (live) =>
        planRelease({ sender, modified: [...chart, settings('new')], live }).objects.find(
          ({ name }) => name === 'new',
        ).namespace;
      expect([own, [...own, ...foreign], foreign].map(homeOfNew)).toEqual(['prod', 'prod', 'default']);
    },
  );

  test('takes an empty Live for an empty cluster, and a missing one for Original', () => {
    const release = {
      sender: 'flux',
      options: { namespace: 'shop' },
      original: [settings('web')],
      modified: [settings('web')],
    };
    expect(fates(planRelease({ ...release, live: [] }))).toEqual(['web create']);
    expect(fates(planRelease(release))).toEqual(['web unchanged']);
  });

  test('lets a CRD in the release serve its resources', () => {
    const crd = crdOf('Oven', { spec: struct({ heat: { type: 'integer', default: 180 } }) });
    const oven = object(`${crd.spec.group}/v1`, 'Oven', { spec: {} });
    expect(planRelease({ sender: 'apply', modified: [oven, crd] }).objects[0].after.spec).toEqual({
      heat: 180,
    });
  });

  test.each([
    [[settings('web'), { data: {} }], 'each needs an `apiVersion`', ['modified', 1]],
    [
      [object('patchbay.test/v1', 'Oven'), crdOf('Oven', { spec: 1 })],
      'must be an object',
      expect.arrayContaining(['modified', 1, 'openAPIV3Schema']),
    ],
    [Array.from({ length: 2001 }, () => ({})), 'limit of 2,000 objects', undefined],
  ])('refuses bad input at its place (%#)', (modified, message, path) => {
    expect(() => planRelease({ sender: 'apply', modified })).toThrow(
      expect.objectContaining({ message: expect.stringContaining(message), path }),
    );
  });
});

describe('after a refusal', () => {
  const original = [settings('a'), settings('b'), settings('gone')];
  const planned = (sender, modified) =>
    fates(planRelease({ sender, options: { prune: true, namespace: 'shop' }, original, modified }));
  const changed = settings('b', { a: 'two' });

  test('kubectl goes on, and deletes nothing', () =>
    expect(planned('kubectl-apply', [broken('a'), changed])).toEqual(['a refused', 'b update', 'gone keep']));

  test('Helm goes on from an update but not from a create, and cancels its deletions', () => {
    expect(planned('helm3', [broken('a'), changed])).toEqual(['a refused', 'b update', 'gone not-reached']);
    expect(planned('helm3', [original[0], broken('new'), changed])).toEqual([
      'a unchanged',
      'new refused',
      'b not-reached',
      'gone not-reached',
    ]);
  });

  test('Flux applies nothing of that stage, though it has applied the one before', () =>
    expect(planned('flux', [original[0], broken('b'), object('v1', 'Namespace')])).toEqual([
      'demo create',
      'a not-reached',
      'b refused',
      'gone not-reached',
    ]));

  test('Argo CD prunes first, finishes the wave and stops', () => {
    const later = settings('later', {}, { annotations: { 'argocd.argoproj.io/sync-wave': '1' } });
    expect(planned('argocd', [later, changed, broken('a')])).toEqual([
      'gone delete',
      'a refused',
      'b update',
      'later not-reached',
    ]);
  });
});

test.each([
  ['helm4', {}, {}, 'delete'],
  ['helm4', {}, { 'helm.sh/resource-policy': 'keep' }, 'keep'],
  ['argocd', {}, {}, 'keep'],
  ['argocd', { settings: 'syncPolicy: {automated: {prune: true, allowEmpty: true}}' }, {}, 'delete'],
  ['argocd', { prune: true }, { 'argocd.argoproj.io/sync-options': 'Prune=false' }, 'keep'],
  ['flux', {}, {}, 'keep'],
  ['flux', { settings: 'spec: {prune: true}' }, {}, 'delete'],
  ['flux', { prune: true }, { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' }, 'keep'],
])('under %s with %j, an object with %j that leaves is to %s', (sender, options, annotations, fate) =>
  expect(
    fates(planRelease({ sender, options, original: [settings('old', {}, { annotations })], modified: [] })),
  ).toEqual([`old ${fate}`]),
);

test('only an object whose document is another is run again', () => {
  const [memo, original] = [new ReleaseMemo(), [settings('a'), settings('b')]];
  const plan = (modified, options) =>
    planRelease({ sender: 'helm4', options, original, modified }, memo).objects;
  const [first, second] = [plan(original), plan([original[0], settings('b', { a: 'two' })])];
  expect(second[0].run).toBe(first[0].run);
  expect(second[1].change).toBe('update');
  expect(plan(original, { serverSide: false })[0].run).not.toBe(first[0].run);
});

test('the worst come first, under a total', () => {
  const plan = planRelease({
    sender: 'kubectl-apply',
    original: [settings('same'), deployment()],
    modified: [
      settings('same'),
      settings('new'),
      deployment({ containers: [app({ image: 'web:2' })] }),
      broken('bad'),
    ],
  });
  expect(worstFirst(plan.objects).map(({ name }) => name)).toEqual(['bad', 'demo', 'new', 'same']);
  expect(describeTotals(plan)).toMatch(
    /^4 objects: 1 refused, 1 updated, 1 created, 1 unchanged · 1 restarts pods/,
  );
});

test('one command fetches Live, and names stay text in it', () => {
  const command = (modified) => liveCommand(planRelease({ sender: 'apply', modified }));
  expect(command([deployment(), settings('$(id)')])).toMatch(
    / -n default -- deployment\.v1\.apps\/demo 'configmap\/\$\(id\)'$/,
  );
  expect(command([settings('a'), settings('b\nEND', {}, { namespace: 'other' })]).split('\n')).toHaveLength(
    4,
  );
});

describe('a plan of an overlay', () => {
  const base = [deployment({ containers: [app()] }), settings('other')];
  const patch = {
    ...object('apps/v1', 'Deployment'),
    spec: { template: { spec: { containers: [{ image: 'web:2' }] } } },
  };

  test('has the shape of any other, with findings from the merge', () => {
    const plan = planRelease({ sender: 'kustomize', original: base, modified: [patch] });
    expect([plan.succeeded, ...fates(plan)]).toEqual([false, 'demo update', 'other unchanged']);
    expect(plan.objects[0].findings).toMatchObject([
      { code: 'overlay-list-emptied', title: expect.stringContaining('loses `app`') },
      { code: 'overlay-refused' },
    ]);
  });

  test('names what it does not run, and a target that matches nothing', () => {
    const kustomization = {
      resources: ['base.yaml'],
      images: [],
      patches: [{ path: 'patch.yaml', target: { name: 'we' } }],
    };
    const lookUp = (path) => ({ 'base.yaml': base, 'patch.yaml': [patch] })[path];
    const plan = planRelease({ sender: 'kustomize', modified: [kustomization], lookUp });
    expect(plan.findings.map(({ code, places }) => [code, places[0].path])).toEqual([
      ['overlay-not-run', [0, 'images']],
      ['overlay-no-match', [0, 'patches', 0, 'target']],
    ]);
    expect(plan.objects[0].unchecked).toEqual([{ reason: '`images` is not run.' }]);
  });

  test.each([
    { configMapGenerator: [], patches: [{ patch: JSON.stringify(settings('generated')) }] },
    { namespace: 'shop', patchesJson6902: [{ target: { name: 'demo', namespace: 'shop' }, patch: '[]' }] },
  ])('a patch is not blamed for the lack of what is not run: %#', (kustomization) => {
    const plan = planRelease({ sender: 'kustomize', original: base, modified: [kustomization] });
    expect(plan.findings.at(-1)).toMatchObject({ code: 'overlay-not-run', title: 'Patch 1 is not run' });
  });

  test('but it is where nothing could have helped it', () => {
    const modified = [{ images: [], patches: [{ patch: JSON.stringify(settings('generated')) }] }];
    expect(() => planRelease({ sender: 'kustomize', original: base, modified })).toThrow('fails the build');
  });
});

test('Argo CD prunes only what it tracks', () => {
  const synced = (name, release) => deployed('argocd', [settings(name)], { release });
  const live = [settings('bare'), ...synced('ours', 'shop'), ...synced('theirs', 'blog')];
  const options = { prune: true, release: 'shop' };
  const plan = planRelease({ sender: 'argocd', options, original: live, modified: [], live });
  expect(fates(plan)).toEqual(['bare keep', 'ours delete', 'theirs keep']);
  expect(plan.objects[0].reason).toMatch(/no tracking annotation/);
});

test('an overlay is told of a refusal that its base does not get', () => {
  const withEnv = (variable, rest) =>
    deployment({ containers: [app({ env: [{ name: 'A', ...variable }], ...rest })] });
  const findings = (base, patch) =>
    planRelease({ sender: 'kustomize', original: [base], modified: [patch] }).objects[0].findings;
  const [literal, valueFrom] = [withEnv({ value: '1' }), { secretKeyRef: { name: 'web', key: 'pw' } }];
  expect(findings(literal, withEnv({ valueFrom }))).toMatchObject([
    { code: 'overlay-refused', message: expect.stringContaining('env[0].valueFrom: Invalid value') },
  ]);
  expect(findings(literal, withEnv({ valueFrom, value: null }))).toEqual([]);
  expect(findings(withEnv({ value: '1', valueFrom }), withEnv({}, { image: 'web:2' }))).toEqual([]);
});
