import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatDocument, parseDocuments } from '../../src/engine/index.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { configMap, object } from '../../src/engine/testing/objects.ts';
import { kubectlEnvironment } from './kubeconfig.ts';
import { installCrd, sendStep } from './player.ts';
import { startRelay } from './relay.ts';
import { clusterForFile, pathOf } from './testing/standing.ts';

const cluster = clusterForFile();
const crd = crdOf('Crate', {
  spec: { type: 'object', properties: { size: { type: 'integer', maximum: 9 } } },
});
const crate = (size) => object(`${crd.spec.group}/${crd.spec.versions[0].name}`, 'Crate', { spec: { size } });
const BUILT = 'node_modules/.cache/command';
const COMMAND = [`${BUILT}/cli/main.js`, '--cluster'];
let [relay, env] = [];

beforeAll(async () => {
  await build({
    configFile: 'vite.package.config.ts',
    mode: 'cli',
    logLevel: 'warn',
    build: { outDir: `${BUILT}/cli` },
  });
  mkdirSync(`${BUILT}/app`, { recursive: true });
  writeFileSync(`${BUILT}/package.json`, '{"type":"module"}');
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

const patchbay = (objects, ...flags) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      [...COMMAND, '-o', 'json', ...flags, fileOf(objects)],
      { env },
      (error, stdout, stderr) =>
        resolve({ exit: error?.code ?? 0, stderr, report: stdout && JSON.parse(stdout) }),
    );
  });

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
  [[ghost], /serves no `Ghost`/],
  [[ghostCrd, ghost], /a run of its own/],
  [[object(`${crd.spec.group}/v9`, 'Crate')], /the group has `.*\/v1`/],
  [[inNew], /no namespace `new`/],
  [[inNew, namespace], /comes later/],
])('an object is refused for what the cluster lacks: %#', async (objects, why) => {
  const { exit, report } = await patchbay(objects);
  expect([exit, report.objects[0]]).toMatchObject([
    1,
    {
      change: 'refused',
      findings: [{ code: 'not-found', line: expect.any(Number), message: expect.stringMatching(why) }],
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
    [...COMMAND, '--no-open', '--context', 'test', fileOf([crate(2)])],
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
    expect(parseDocuments(inputs.crd)[0].items).toMatchObject([{ spec: { names: { kind: 'Crate' } } }]);
  } finally {
    command.kill();
  }
});
