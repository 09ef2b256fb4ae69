import { describe, expect, test } from 'vitest';
import { compareStrategies, explainCase, formatAddress, runTimeline } from '../../../index.ts';
import { withValueAt } from '../../../internal.ts';
import { crdOf, struct } from '../../../testing/crds.ts';
import { app, configMap, deployment, object, ran } from '../../../testing/objects.ts';

const crds = [
  crdOf('Route', {
    spec: struct({
      size: { type: 'integer' },
      rules: {
        type: 'array',
        items: struct({ host: { type: 'string' }, weight: { type: 'integer', default: 1 } }),
      },
    }),
  }),
];
const route = (spec) => object(`${crds[0].spec.group}/v1`, 'Route', { spec });

/** The case of a tool that deployed `original`, after which somebody may have patched it. */
function caseOf(
  strategy,
  original,
  { patch, manager = 'kubectl-edit', modified = original, ...options } = {},
) {
  const steps = [
    { action: strategy, object: original, ...options },
    ...(patch ? [{ action: 'merge-patch', manager, patch }] : []),
  ];
  return { strategy, crds, original, modified, live: runTimeline({ crds, steps }).at(-1).object, ...options };
}

const findings = (input) => explainCase(ran(input)).findings;
const codes = (input) =>
  findings(input)
    .filter(({ quiet }) => !quiet)
    .map(({ code }) => code);
const found = (input, code) => findings(input).find((finding) => finding.code === code);
const fixed = (input, code, label) => ({
  ...input,
  ...found(input, code).fixes.find((fix) => fix.label === label).change,
});
const statuses = (input) => ran(input).verdict.checks.map(({ status }) => status);
const SYNCED = ['Synced', 'Synced', 'Synced'];

describe.each(['helm3', 'helm4', 'argocd', 'flux', 'flux-helm'])('under %s', (strategy) => {
  test('an ordinary upgrade has no finding, though it has side effects and a bare `annotations:`', () => {
    const service = (spec) =>
      object('v1', 'Service', { spec: { ports: [{ port: 80 }], ...spec } }, { annotations: null });
    expect(
      codes(caseOf(strategy, service(), { modified: service({ sessionAffinity: 'ClientIP' }) })),
    ).toEqual([]);
  });

  test('the tool is offered where another sender is chosen, and joins Compare', () => {
    const input = { ...caseOf(strategy, configMap({ a: 'one' })), strategy: 'kubectl-apply' };
    expect(found(input, 'tool-in-use').fixes[0].change.strategy).toBe(strategy);
    expect(compareStrategies(input).rows.map((row) => row.strategy)).toContain(strategy);
  });
});

describe('Helm', () => {
  test('3 leaves the drift of a custom resource, which kubectl would not', () => {
    const input = caseOf('helm3', route({ size: 2 }), { patch: { spec: { size: 9 } } });
    expect(codes(input)).toEqual(['live-not-read']);
    expect(ran(fixed(input, 'live-not-read', 'Replace the object')).after.spec.size).toBe(2);
    expect(found({ ...input, strategy: 'kubectl-apply' }, 'tool-in-use').message).toContain(
      '`spec.size` as `9`',
    );
  });

  test('says which revision Original must be, and that it adopts what Original lacks', () => {
    const input = caseOf('helm3', configMap({ a: 'one' }));
    expect(ran(input).notes.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('--revision'),
    );
    expect([codes(input), codes({ ...input, original: undefined })]).toEqual([[], ['adopted']]);
  });

  test('refuses an object that is not its own, until it takes ownership', () => {
    const input = { strategy: 'helm3', modified: configMap({ a: 'one' }), live: configMap({}) };
    expect(ran(fixed(input, 'not-owned', 'Take ownership')).after.data).toEqual({ a: 'one' });
  });
});

describe('Argo CD', () => {
  const scaled = caseOf('argocd', deployment({}, { replicas: 2 }), {
    patch: { spec: { replicas: 6 } },
    manager: 'autoscaler',
  });

  test('sees no drift in a field added by hand, nor in a respelt quantity', () => {
    const web = deployment({ containers: [app({ resources: { limits: { cpu: '1000m' } } })] });
    expect(statuses(caseOf('argocd', web, { patch: { metadata: { labels: { by: 'hand' } } } }))).toEqual(
      SYNCED,
    );
  });

  test('names the drifted field, and its cure holds through a sync', () => {
    expect(
      ran(scaled).verdict.checks.map(({ differences }) => formatAddress(differences[0].address)),
    ).toEqual(Array(3).fill('spec.replicas'));
    const cured = fixed(scaled, 'drift', 'Ignore it');
    expect([statuses(cured), ran(cured).after.spec.replicas]).toEqual([SYNCED, 6]);
  });

  test.each([
    '[{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]',
    '{group: "*", kind: "Dep*", managedFieldsManagers: [autoscaler]}',
    '{kind: Application, spec: {ignoreDifferences: [{group: apps, kind: Deployment, name: demo, jqPathExpressions: [.spec.replicas]}]}}',
  ])('is Synced under %s, and a sync still overwrites', (settings) => {
    const input = { ...scaled, settings };
    expect([statuses(input), ran(input).after.spec.replicas]).toEqual([SYNCED, 2]);
  });

  test('passes over a rule for another group, and names what it does not understand', () => {
    const settings =
      'ignoreDifferences: [{kind: Deployment, jsonPointers: [/spec/replicas], jqPathExpressions: [walk(.)]}]\nsyncOptions: [Prunne=true]';
    expect(statuses({ ...scaled, settings })[0]).toBe('OutOfSync');
    expect(ran({ ...scaled, settings }).notes.find(({ code }) => code === 'not-understood').message).toMatch(
      /`walk\(\.\)`.*`Prunne=true`/,
    );
  });

  test("stays OutOfSync on a CRD's default inside an atomic list, under the structured-merge diff alone", () => {
    const input = caseOf('argocd', route({ rules: [{ host: 'a' }] }), { serverSide: true });
    expect(statuses(input)).toEqual(['Synced', 'OutOfSync', 'Synced']);
    expect(codes(fixed(input, 'never-synced', 'Write it as it is stored'))).toEqual([]);
    for (const label of ['Use `ServerSideDiff=true`', 'Ignore it'])
      expect(codes(fixed(input, 'never-synced', label))).toEqual(['stored-differently']);
  });

  test('cannot apply a large CRD client-side', () => {
    const modified = crdOf('Large', { spec: { type: 'object', description: 'x'.repeat(300_000) } });
    expect(
      ran(fixed({ strategy: 'argocd', modified }, 'annotation-too-large', 'Use `ServerSideApply=true`'))
        .verdict.code,
    ).toBe(201);
  });

  test('takes a reordered list for drift', () => {
    const rules = [
      { host: 'a', weight: 1 },
      { host: 'b', weight: 1 },
    ];
    const input = caseOf('argocd', route({ rules }), { patch: { spec: { rules: rules.toReversed() } } });
    expect(fixed(input, 'drift', "Write it in Live's order").modified.spec.rules).toEqual(rules.toReversed());
  });
});

test.each(['argocd', 'flux'])("under %s, a fragment's missing marks are no drift", (strategy) => {
  const kind = { apiVersion: 'apps/v1', kind: 'Deployment' };
  expect(codes({ strategy, kind, original: { replicas: 1 }, modified: { replicas: 2 } })).toEqual([]);
});

test('what a tool never sends is a warning, if the cluster lacks it', () => {
  const decided = { by: 'helm3', isInstall: false, inCrds: { original: false, modified: true } };
  const [{ object: live }] = runTimeline({ steps: [{ action: 'create', manager: 'helm', object: crds[0] }] });
  const changed = crdOf('Route', { spec: struct({}) });
  expect(codes({ strategy: 'helm3', decided, modified: crds[0], live })).toEqual([]);
  expect(codes({ strategy: 'helm3', decided, modified: changed, live })).toEqual(['ignored-by-tool']);
  expect(codes({ strategy: 'argocd', modified: object('v1', 'Endpoints') })).toEqual(['ignored-by-tool']);
});

describe('Flux', () => {
  test('explains a value that SOPS hides', () => {
    const secret = (pin) => object('v1', 'Secret', { stringData: { pin } });
    const input = {
      ...caseOf('flux', secret('1234'), { modified: secret('**SOPS**') }),
      original: undefined,
    };
    expect(codes(input)).not.toContain('unknown-cause');
    expect(found(input, 'not-checked').message).toContain('SOPS hides the value of `pin`');
  });

  const menu = configMap({ a: 'one' });
  const edited = caseOf('flux', menu, { patch: { data: { hot: 'fix' } } });

  test('removes what kubectl added, with or without an Original', () => {
    expect([codes(edited), codes({ ...edited, original: undefined })]).toEqual([
      ['hand-edit-removed'],
      ['hand-edit-removed'],
    ]);
  });

  test.each(['Merge', 'Ignore', 'IfNotPresent'])('leaves it under `ssa: %s`', (policy) => {
    const modified = withValueAt(
      menu,
      ['metadata', 'annotations', 'kustomize.toolkit.fluxcd.io/ssa'],
      policy,
    );
    expect(ran({ ...edited, modified }).after.data.hot).toBe('fix');
  });

  test('leaves a field in `spec.ignore` as Live has it', () => {
    const input = caseOf('flux', menu, {
      patch: { data: { a: 'two' } },
      settings: 'ignore: [{paths: [/data/a], target: {kind: ConfigMap}}]',
    });
    expect([ran(input).after.data.a, codes(input)]).toEqual(['two', ['ignored-by-tool']]);
  });

  test('says so where force deletes an object for a typo', () => {
    const input = { ...edited, replace: true, modified: configMap({ 'a ': 'one' }) };
    expect(found(input, 'recreated')).toMatchObject({ severity: 'error' });
  });
});

describe('with a Live that hides its owners', () => {
  const hidden = (input) => ({
    ...input,
    live: withValueAt(input.live, ['metadata', 'managedFields'], undefined),
  });
  const menu = configMap({ a: 'one' });
  const trusting = '{group: "", kind: ConfigMap, managedFieldsManagers: [tuner]}';

  test.each([
    [
      'flux',
      { patch: { data: { hot: 'fix' } } },
      [/`kubectl` wrote none/, /`kubectl` wrote the rest.*[Rr]emoves/],
    ],
    ['helm4', { patch: { data: { a: 'two' } } }, [/applied Original.*conflict/, /client-side.*`one`/]],
    [
      'argocd',
      { patch: { data: { a: 'two' } }, settings: trusting },
      [/It is OutOfSync/, /`tuner` wrote the rest.*It is Synced/],
    ],
  ])('the answer of %s depends on who wrote a field', (strategy, options, outcomes) => {
    const told = found(hidden(caseOf(strategy, menu, options)), 'owners-unknown').outcomes;
    expect(told.map(({ assumption, summary }) => `${assumption}: ${summary}`)).toEqual(
      outcomes.map((outcome) => expect.stringMatching(outcome)),
    );
  });

  test.each(['helm3', 'helm4', 'argocd', 'flux'])(
    'what the cluster itself wrote leaves %s in no doubt',
    (strategy) => {
      const metadata = { annotations: { 'deployment.kubernetes.io/revision': '3' } };
      const cases = [
        caseOf(strategy, deployment(), { patch: { metadata }, modified: deployment({}, { replicas: 4 }) }),
        caseOf(strategy, object('v1', 'Service', { spec: { type: 'NodePort', ports: [{ port: 80 }] } })),
      ];
      for (const input of cases) expect(codes(hidden(input))).not.toContain('owners-unknown');
    },
  );
});
