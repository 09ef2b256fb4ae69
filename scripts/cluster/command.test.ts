import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatDocument, parseDocuments } from '../../src/engine/index.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { app, configMap, deployment, object } from '../../src/engine/testing/objects.ts';
import { kubectlEnvironment } from './kubeconfig.ts';
import { installCrd, sendStep } from './player.ts';
import { startRelay } from './relay.ts';
import { waitFor } from './server.ts';
import { buildCommand } from './testing/built-command.ts';
import { clusterForFile, pathOf } from './testing/standing.ts';

const cluster = clusterForFile();
const crd = crdOf('Crate', {
  spec: { type: 'object', properties: { size: { type: 'integer', maximum: 9 } } },
});
const crate = (size) => object(`${crd.spec.group}/${crd.spec.versions[0].name}`, 'Crate', { spec: { size } });
const BUILT = 'node_modules/.cache/command';
const MAIN = `${BUILT}/cli/main.js`;
let [relay, env] = [];

beforeAll(async () => {
  await buildCommand(BUILT);
  await installCrd(cluster, crd);
  await cluster.send('POST', '/api/v1/namespaces', { metadata: { name: 'shop' } });
  for (const held of [configMap({ soup: 'leek' }), crate(1)]) {
    const step = {
      action: 'apply',
      manager: 'chef',
      object: { ...held, metadata: { name: 'demo', namespace: 'shop' } },
    };
    expect((await sendStep(cluster, step, pathOf({ crds: [crd], steps: [step] }))).code).toBe(201);
  }
  relay = await startRelay(cluster);
  env = kubectlEnvironment(cluster.folder, {
    ...cluster.kubeconfig,
    clusters: [{ name: 'test', cluster: { server: relay.url } }],
    contexts: [{ name: 'test', context: { cluster: 'test', namespace: 'shop' } }],
  });
});
afterAll(() => relay?.close());

function fileOf(objects) {
  const file = join(cluster.folder, 'modified.yaml');
  writeFileSync(file, objects.map((each) => formatDocument(each, 'yaml')).join('---\n'));
  return file;
}

const run = (args, environment) =>
  new Promise((resolve) => {
    execFile(process.execPath, [MAIN, '-o', 'json', ...args], { env: environment }, (error, stdout, stderr) =>
      resolve({ exit: error?.code ?? 0, stderr, stdout, report: stdout && JSON.parse(stdout) }),
    );
  });
const patchbay = (objects, ...flags) => run(['--cluster', ...flags, fileOf(objects)], env);

test("it reads Live with its owners, and the CRDs, from the context's namespace, and never writes", async () => {
  const objects = [configMap({ soup: 'pea' }), crate(10), object('v1', 'ServiceAccount')];
  const { exit, report } = await patchbay(objects, '--server-side', '--force');
  expect(
    Object.fromEntries(
      report.objects.map(({ kind, change, namespace }) => [kind, `${change} in ${namespace}`]),
    ),
  ).toEqual({
    ConfigMap: 'update in shop',
    Crate: 'refused in shop',
    ServiceAccount: 'create in shop',
  });
  const unforced = await patchbay(objects.slice(0, 1), '--server-side');
  expect(unforced.report.objects).toMatchObject([{ code: 409, message: expect.stringContaining('"chef"') }]);
  expect([exit, unforced.exit, relay.writes]).toEqual([1, 1, []]);
});

test('--namespace looks elsewhere, where nothing is', async () => {
  expect(await patchbay([configMap({ soup: 'pea' })], '-n', 'default')).toMatchObject({
    exit: 0,
    report: { objects: [{ change: 'create', namespace: 'default' }] },
  });
});

const inNew = configMap({}, { namespace: 'new' });
const namespace = object('v1', 'Namespace', {}, { name: 'new' });

const ghostCrd = crdOf('Ghost', {});
const ghost = object(`${ghostCrd.spec.group}/${ghostCrd.spec.versions[0].name}`, 'Ghost');

test.each([
  [[ghost], 'not-served', /serves no `Ghost`/],
  [[ghostCrd, ghost], 'not-served', /a run of its own/],
  [[object(`${crd.spec.group}/v9`, 'Crate')], 'not-served', /only `.*\/v1`/],
  [[inNew], 'missing-namespace', /no namespace `new`/],
  [[inNew, namespace], 'missing-namespace', /comes later/],
])('an object is refused for what the cluster lacks: %#', async (objects, code, why) => {
  const { exit, report } = await patchbay(objects);
  expect([exit, report.objects[0]]).toMatchObject([
    1,
    {
      change: 'refused',
      findings: [{ code, line: expect.any(Number), message: expect.stringMatching(why) }],
    },
  ]);
});

test('Flux waits for a CRD, and Helm sends nothing without it', async () => {
  expect((await patchbay([ghostCrd, ghost], '--sender', 'flux')).exit).toBe(0);
  const { report } = await patchbay([ghostCrd, ghost], '--sender', 'helm3');
  expect(report.totals).toMatchObject({ refused: 1, 'not-reached': 1 });
});

test('a Namespace in the files serves what is sent after it', async () => {
  expect((await patchbay([namespace, inNew])).exit).toBe(0);
  expect((await patchbay([inNew, namespace], '--sender', 'helm3')).exit).toBe(0);
});

test("a Helm release is in the namespace that its objects show, and not the context's", async () => {
  const manifest = configMap({ a: 'b' }, { name: 'charted', namespace: 'default' });
  const marks = { 'meta.helm.sh/release-name': 'r', 'meta.helm.sh/release-namespace': 'default' };
  const metadata = {
    ...manifest.metadata,
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: marks,
  };
  await cluster.send('POST', '/api/v1/namespaces/default/configmaps', { ...manifest, metadata });
  const { report } = await patchbay([manifest], '--sender', 'helm3');
  expect(report.objects).toMatchObject([{ change: 'unchanged' }]);
});

test("kubectl's own failure is passed on, with exit code 2", async () => {
  expect(await patchbay([configMap({})], '--context', 'missing')).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/^patchbay: kubectl .*missing/),
  });
});

test('without -o, the browser gets the same Live and CRDs', async () => {
  const command = spawn(
    process.execPath,
    [MAIN, '--cluster', '--no-open', '--context', 'test', fileOf([crate(2)])],
    { env },
  );
  try {
    const [printed] = await Promise.race([once(command.stdout, 'data'), once(command.stderr, 'data')]);
    const [, address, file] = /(http:\S+\/)#file=(\S+)/.exec(String(printed)) ?? expect.fail(String(printed));
    const { inputs } = await (await fetch(`${address}${file}.patchbay.json`)).json();
    expect(parseDocuments(inputs.live)[0].items).toMatchObject([
      { metadata: { managedFields: [{ manager: 'chef' }] } },
    ]);
    expect(inputs.options.context).toBe('test');
    expect(parseDocuments(inputs.crd)[0].items.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['Snapshot', 'Namespace', 'CustomResourceDefinition']),
    );
  } finally {
    command.kill();
  }
});

describe('in a guarded namespace', () => {
  const GUARDS = 'admissionregistration.k8s.io/v1';
  const PASSWORD = 'Zq7hunter-of-soups';
  const here = (name, metadata) => ({ name, namespace: 'guarded', ...metadata });
  const dish = (name, data) => configMap(data, here(name));
  const secret = (name, password) => object('v1', 'Secret', { stringData: { password } }, here(name));
  const privileged = deployment(
    { containers: [app({ securityContext: { privileged: true } })] },
    {},
    here('web'),
  );
  const byName = ({ report }) => Object.fromEntries(report.objects.map((each) => [each.name, each]));

  async function create(plural, held) {
    const { apiVersion, metadata } = held;
    const path = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ''}/${plural}`;
    expect(await cluster.send('POST', path, held)).toMatchObject({ code: 201 });
  }

  /** It judges the objects of its own name. */
  async function policy(name, resource, validation, kind, paramRef) {
    const rule = {
      apiGroups: [''],
      apiVersions: ['v1'],
      operations: ['CREATE', 'UPDATE'],
      resources: [resource],
      resourceNames: [name],
    };
    const paramKind = kind && { apiVersion: 'v1', kind };
    const spec = { paramKind, matchConstraints: { resourceRules: [rule] }, validations: [validation] };
    const binding = {
      policyName: name,
      validationActions: ['Deny'],
      paramRef: paramRef && { ...paramRef, parameterNotFoundAction: 'Deny' },
    };
    const plain = (value) => JSON.parse(JSON.stringify(value));
    await create(
      'validatingadmissionpolicies',
      object(GUARDS, 'ValidatingAdmissionPolicy', plain({ spec }), { name }),
    );
    await create(
      'validatingadmissionpolicybindings',
      object(GUARDS, 'ValidatingAdmissionPolicyBinding', plain({ spec: binding }), { name }),
    );
  }

  beforeAll(async () => {
    const labels = { 'pod-security.kubernetes.io/enforce': 'baseline' };
    await create('namespaces', object('v1', 'Namespace', {}, { name: 'guarded', labels }));
    await create('secrets', secret('key', PASSWORD));
    await create('secrets', secret('other', 'Xw9stranger-of-stews'));
    await create(
      'configmaps',
      configMap({ soup: 'leek', copy: PASSWORD }, here('menu', { labels: { role: 'menu' } })),
    );
    await create('configmaps', dish('unrelated', { a: 'b' }));
    const caBundle = readFileSync(join(cluster.folder, 'apiserver.crt'), 'base64');
    const clientConfig = { service: { namespace: 'guarded', name: 'none' }, caBundle };
    const webhooks = [
      { name: 'idle.example.com', clientConfig, sideEffects: 'None', admissionReviewVersions: ['v1'] },
    ];
    await create(
      'validatingwebhookconfigurations',
      object(GUARDS, 'ValidatingWebhookConfiguration', { webhooks }),
    );

    const onMenu = { expression: 'object.data.soup == params.data.soup', message: 'not on the menu' };
    await policy('named', 'configmaps', onMenu, 'ConfigMap', { name: 'menu' });
    await policy('selected', 'configmaps', onMenu, 'ConfigMap', {
      selector: { matchLabels: { role: 'menu' } },
    });
    await policy('lacking', 'configmaps', onMenu, 'ConfigMap', { name: 'absent' });
    // Only a server knows who asks, so the model leaves these unchecked.
    const byUser = (condition) =>
      `request.userInfo.username == 'chef' || request.userInfo.username != '' && ${condition}`;
    await policy('cook', 'configmaps', {
      expression: byUser('object.data.soup == "leek"'),
      messageExpression: '"no " + object.data.soup',
    });
    await policy('later', 'configmaps', { expression: byUser('true') }, 'ConfigMap', { name: 'card' });
    await policy('key', 'secrets', {
      expression: byUser('false'),
      messageExpression: '"it starts with " + object.data.password.substring(0, 9)',
    });
    await policy(
      'teller',
      'configmaps',
      { expression: 'false', messageExpression: '"it is " + params.data.password' },
      'Secret',
      { name: 'other' },
    );
    await waitFor('the policies', async () => {
      const { body } = await cluster.send(
        'POST',
        '/api/v1/namespaces/guarded/configmaps?dryRun=All',
        dish('teller', {}),
      );
      return body.message?.includes('it is ');
    });
  });

  const release = [
    privileged,
    ...['named', 'selected', 'lacking', 'teller'].map((name) => dish(name, { soup: 'pea' })),
  ];

  test('its guards act, with their parameters, and no Secret is read', async () => {
    relay.reads.length = 0;
    expect(byName(await patchbay(release))).toMatchObject({
      web: { change: 'create', pods: { wanted: 1, created: 0 } },
      named: { change: 'refused', message: expect.stringContaining('not on the menu') },
      selected: { change: 'refused', message: expect.stringContaining('not on the menu') },
      lacking: { change: 'refused', message: expect.stringContaining('no params found') },
      teller: { change: 'create', unchecked: [expect.stringContaining('Secret')] },
    });
    expect([relay.reads.filter((url) => url.includes('secrets')), relay.writes]).toEqual([[], []]);
  });

  test('a saved snapshot gives the same answer with no kubectl, and holds nothing secret or bulky', async () => {
    const [saved, live] = ['saved.json', 'live.json'].map((name) => join(cluster.folder, name));
    const objects = [...release, secret('key', PASSWORD), crate(10), ghost];
    const { body } = await cluster.send('GET', '/api/v1/namespaces/guarded/secrets/key');
    const held = await cluster.send(
      'GET',
      pathOf({
        crds: [crd],
        steps: [{ action: 'create', object: { ...crate(1), metadata: { name: 'demo', namespace: 'shop' } } }],
      }),
    );
    writeFileSync(live, JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [body, held.body] }));
    const direct = await patchbay(objects, '--save-snapshot', saved);
    const again = await run(['--snapshot', saved, '--live', live, fileOf(objects)], { PATH: '' });
    expect([again.exit, again.report]).toEqual([1, direct.report]);
    const text = readFileSync(saved, 'utf8');
    expect(text).toContain('idle.example.com');
    for (const part of [PASSWORD, btoa(PASSWORD), 'stringData', 'managedFields', 'caBundle', 'unrelated'])
      expect(text).not.toContain(part);
  });

  test('a limited user gets an answer, and what was forbidden is named once', async () => {
    const rbac = (kind, rest) => object('rbac.authorization.k8s.io/v1', kind, rest, here('viewer'));
    await create('serviceaccounts', object('v1', 'ServiceAccount', {}, here('viewer')));
    const resources = [
      'namespaces',
      'configmaps',
      'deployments',
      'resourcequotas',
      'serviceaccounts',
      'crates',
    ];
    await create('roles', rbac('Role', { rules: [{ apiGroups: ['*'], resources, verbs: ['get', 'list'] }] }));
    const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'viewer' };
    await create(
      'rolebindings',
      rbac('RoleBinding', { roleRef, subjects: [{ kind: 'ServiceAccount', ...here('viewer') }] }),
    );
    const { body } = await cluster.send('POST', '/api/v1/namespaces/guarded/serviceaccounts/viewer/token', {
      spec: {},
    });
    const folder = join(cluster.folder, 'viewer');
    mkdirSync(folder);
    const viewer = kubectlEnvironment(folder, {
      ...cluster.kubeconfig,
      users: [{ name: 'test', user: { token: body.status.token } }],
    });

    const objects = [
      privileged,
      secret('key', PASSWORD),
      { ...crate(10), metadata: here('big') },
      configMap({}, { name: 'far', namespace: 'shop' }),
    ];
    const answer = await run(['--cluster', '--dry-run=server', fileOf(objects)], viewer);
    const unread = expect.arrayContaining([expect.stringContaining('may not be read')]);
    expect(byName(answer)).toMatchObject({
      web: { pods: { created: 0 }, dryRun: 'inconclusive' },
      key: { unchecked: unread },
      far: { unchecked: unread },
      big: { change: 'create' },
    });
    expect([answer.report.succeeded, answer.stderr]).toEqual([true, '']);
    const [note, ...others] = answer.report.notes.filter((each) => each.startsWith('Forbidden'));
    expect(others).toEqual([]);
    for (const part of [
      'Secret `guarded/key`',
      'CustomResourceDefinition `crates',
      'LimitRange in `guarded`, `shop`',
      'ResourceQuota in `shop`;',
      'PriorityClass;',
    ])
      expect(note.split(part), note).toHaveLength(2);
  });

  describe('--dry-run=server', () => {
    const dryRun = (objects, ...flags) => patchbay(objects, '--dry-run=server', ...flags);
    const held = async () => (await cluster.send('GET', '/api/v1/namespaces/guarded/configmaps')).body.items;

    test('only what is unchecked is sent, and the answer counts', async () => {
      const objects = [dish('cook', { soup: 'pea' }), dish('plain', {})];
      expect([(await patchbay(objects)).exit, relay.writes]).toEqual([0, []]);
      const refused = await dryRun(objects);
      expect([refused.exit, refused.report.totals.refused, relay.writes.length]).toEqual([1, 1, 1]);
      expect(byName(refused).cook).toMatchObject({
        code: 422,
        dryRun: 'refused',
        message: expect.stringMatching(/no pea$/),
      });
      expect(await dryRun([dish('cook', { soup: 'leek' })], '--fail-on', 'unchecked')).toMatchObject({
        exit: 0,
        report: { objects: [{ change: 'create', dryRun: 'accepted', unchecked: [] }] },
      });
    });

    test("each sender's own request is sent, and nothing is written", async () => {
      await create('configmaps', dish('cook', { soup: 'leek' }));
      const before = await held();
      const senders = [
        'kubectl-apply',
        'apply --force',
        'json-patch',
        'merge-patch',
        'strategic-merge-patch',
        'update',
        'helm3 --take-ownership',
        'argocd',
        'flux',
      ];
      for (const sender of senders) {
        const { report } = await dryRun(
          [dish('cook', { soup: 'leek', side: 'bread' })],
          '--sender',
          ...sender.split(' '),
        );
        expect(report.objects, sender).toMatchObject([{ change: 'update', dryRun: 'accepted' }]);
      }
      expect(relay.writes.filter(({ url }) => !url.includes('dryRun=All'))).toEqual([]);
      expect(relay.writes.map(({ url }) => url).join()).toMatch(
        /fieldManager=helm[^]*fieldManager=argocd-controller/,
      );
      expect(await held()).toEqual(before);
    });

    test('an answer that may quote a Secret is not printed', async () => {
      const answer = await dryRun([secret('key', `${PASSWORD}2`), dish('teller', {})]);
      const withheld = { change: 'refused', message: expect.stringContaining('may quote a Secret') };
      expect(byName(answer)).toMatchObject({ key: withheld, teller: withheld });
      expect(answer.stdout + answer.stderr).not.toMatch(
        new RegExp(`${btoa(PASSWORD).slice(0, 9)}|${btoa('Xw9str')}|Zq7`),
      );
    });

    test('what the release has yet to create is no refusal', async () => {
      const fresh = [
        object('v1', 'Namespace', {}, { name: 'fresh' }),
        configMap({ soup: 'leek' }, { name: 'cook', namespace: 'fresh' }),
      ];
      const answer = await dryRun([...fresh, dish('card', {}), dish('later', {})]);
      const open = { change: 'create', dryRun: 'inconclusive', unchecked: [expect.any(String)] };
      expect([answer.exit, byName(answer)]).toMatchObject([0, { cook: open, later: open }]);
    });
  });
});
