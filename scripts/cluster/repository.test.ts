import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatDocument, parseDocuments } from '../../src/engine/index.ts';
import { buildKustomization } from '../../src/engine/internal.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { kubectlEnvironment } from './kubeconfig.ts';
import { program } from './programs.ts';
import { startRelay } from './relay.ts';
import { buildCommand } from './testing/built-command.ts';
import { clusterForFile, storedAt } from './testing/standing.ts';

const cluster = clusterForFile();
const BUILT = resolve('node_modules/.cache/repository');
const PASSWORD = 'x7Qp-hunter-9zLw';
let [relay, direct, relayed] = [];

const environment = (kubeconfig) => ({
  ...kubectlEnvironment(mkdtempSync(join(cluster.folder, 'home-')), kubeconfig),
  HOME: cluster.folder,
  TMPDIR: mkdtempSync(join(cluster.folder, 'tmp-')),
});

beforeAll(async () => {
  await buildCommand(BUILT);
  writeFileSync(`${BUILT}/patchbay`, `#!/bin/sh\nexec '${process.execPath}' '${BUILT}/cli/main.js' "$@"\n`, {
    mode: 0o755,
  });
  relay = await startRelay(cluster);
  direct = environment(cluster.kubeconfig);
  relayed = environment({
    ...cluster.kubeconfig,
    clusters: [{ name: 'test', cluster: { server: relay.url } }],
  });
});
afterAll(() => relay?.close());

/** A new Git repository, and a shell in it that has these programs and kubectl. */
function repository(...programs) {
  const cwd = mkdtempSync(join(cluster.folder, 'repository-'));
  const run = (script, env = direct) => {
    const PATH = [BUILT, ...programs.map((name) => dirname(program(name))), env.PATH].join(delimiter);
    return new Promise((done) => {
      execFile('sh', ['-ec', script], { cwd, env: { ...env, PATH } }, (error, stdout, stderr) =>
        done({ exit: error?.code ?? 0, stdout, stderr }),
      );
    });
  };
  const must = async (script, env) => {
    const { exit, stdout, stderr } = await run(script, env);
    expect({ exit, stderr }).toMatchObject({ exit: 0 });
    return stdout;
  };
  const write = (files) => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
  };
  const commit = (files) => {
    write(files);
    return must(
      'git init -qb main; git add -A; git -c user.name=A -c user.email=a@example.com commit -qm Change',
    );
  };
  /** Every write that it tried would be in `relay.writes`. */
  const patchbay = async (line) => {
    const { exit, stdout, stderr } = await run(`patchbay -o json ${line}`, relayed);
    expect([relay.writes, readdirSync(relayed.TMPDIR)]).toEqual([[], []]);
    const report = stdout ? JSON.parse(stdout) : { objects: [] };
    const fates = report.objects.map(({ name, change }) => `${name} ${change}`).toSorted();
    return { ...report, exit, stderr, fates };
  };
  return { cwd, run, must, write, commit, patchbay };
}

const map = (name, data = '{}') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: ${data}\n`;
const chartYaml = (name, rest = '') => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${rest}`;
const CHART = {
  'chart/Chart.yaml': chartYaml('chart'),
  'chart/values.yaml': 'soup: leek\n',
  'chart/templates/menu.yaml': map('menu', '{soup: {{ .Values.soup | quote }} }'),
};

describe.each(['helm3', 'helm4'])('%s', (helm) => {
  const stored = (name) => storedAt(cluster, `/api/v1/namespaces/${helm}/configmaps/${name}`);
  beforeAll(() => cluster.send('POST', '/api/v1/namespaces', { metadata: { name: helm } }));

  test('--cluster starts from the deployed revision, renders as the upgrade does, and never writes', async () => {
    const { must, run, write, patchbay } = repository(helm);
    const line = `--cluster --release shop -n ${helm} chart`;
    const facts = `
  revision: "{{ .Release.Revision }}"
  upgrade: "{{ .Release.IsUpgrade }}"
  cluster: "{{ .Capabilities.KubeVersion.Version }} {{ .Capabilities.APIVersions.Has "apps/v1/Deployment" }}"
  found: "{{ (lookup "v1" "Namespace" "" .Release.Namespace).kind }}"`;
    write({
      ...CHART,
      'chart/templates/facts.yaml': map('facts', facts),
      'chart/templates/old.yaml': map('old'),
    });
    expect(await patchbay(line)).toMatchObject({
      sender: helm,
      fates: ['facts create', 'menu create', 'old create'],
    });

    await must(`helm install shop chart -n ${helm} --set soup=pea; rm chart/templates/old.yaml`);
    write({ 'chart/templates/bad.yaml': map('Bad_Name') });
    expect((await run(`helm upgrade shop chart -n ${helm} --set soup=failed`)).exit).toBe(1);
    await must('rm chart/templates/bad.yaml');
    const { objects, notes } = await patchbay(line);
    await must(`helm upgrade shop chart -n ${helm}`);
    expect(notes).toContain('Original is revision 1 of `shop`, which is deployed.');
    expect(notes.join()).toContain('Revision 2 came after it, and is failed.');
    expect(notes.join()).not.toContain('Original must be');
    const predicted = Object.fromEntries(objects.map((object) => [object.name, object]));
    expect([predicted.old.change, await stored('old')]).toEqual(['delete', null]);
    expect(predicted.facts.after.data).toEqual((await stored('facts')).data);
    expect(predicted.facts.after.data).toMatchObject({ revision: '3', found: 'Namespace' });
    expect((await stored('menu')).data).toEqual({ soup: 'pea' });
    expect(predicted.menu.after?.data ?? { soup: 'pea' }).toEqual({ soup: 'pea' });

    // Nothing that the user types can switch the dry run off.
    expect((await patchbay(`--cluster --release=--dry-run=none -n ${helm} chart`)).exit).toBe(2);
    await patchbay(`--set=--dry-run=none --set-string 'a=b --dry-run=none' ${line}`);
    expect(await must(`helm history shop -n ${helm} -o json`)).not.toContain('"revision":4');
  });

  test("an install has its crds/, and another's object is refused", async () => {
    const { write, patchbay } = repository(helm);
    const crd = crdOf('Crate', { spec: { type: 'object' } });
    const crate = `apiVersion: ${crd.spec.group}/${crd.spec.versions[0].name}\nkind: Crate\nmetadata: {name: crate}\n`;
    const line = `--cluster --release other -n ${helm} chart`;
    write({
      'chart/Chart.yaml': chartYaml('chart'),
      'chart/crds/crate.yaml': formatDocument(crd, 'yaml'),
      'chart/templates/a.yaml': crate,
    });
    expect((await patchbay(line)).fates).toEqual(['crate create', `${crd.metadata.name} create`]);
    await cluster.send('POST', `/api/v1/namespaces/${helm}/configmaps`, { metadata: { name: 'theirs' } });
    write({ 'chart/templates/a.yaml': map('theirs') });
    expect(await patchbay(line)).toMatchObject({
      exit: 1,
      fates: expect.arrayContaining(['theirs refused']),
    });
  });

  test('--since takes values files and dependencies from the commit', async () => {
    const { must, write, commit, patchbay } = repository(helm);
    const dependencies = `dependencies:
- {name: near, version: 1.0.0, repository: "file://../near"}
- {name: far, version: 1.0.0, repository: "https://example.com"}`;
    const library = (name, value) => ({
      [`${name}/Chart.yaml`]: chartYaml(name),
      [`${name}/templates/a.yaml`]: map(name, `{a: ${value}}`),
    });
    await commit({
      ...CHART,
      ...library('near', 'a'),
      ...library('far', 'a'),
      'chart/Chart.yaml': chartYaml('chart', dependencies),
      '.gitignore': '*.tgz',
      '-a,b.yaml': 'soup: pea',
    });
    write({ ...library('near', 'b'), '-a,b.yaml': 'soup: bean' });
    const line = '--since main --values=-a,b.yaml chart';
    expect(await patchbay(line)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('helm dependency build'),
    });
    await must('helm package near far -d chart/charts');
    const { fates, objects } = await patchbay(line);
    expect(fates).toEqual(['far unchanged', 'menu update', 'near update']);
    expect(objects.find(({ name }) => name === 'menu').diff).toEqual(
      expect.arrayContaining(['-   soup: pea', '+   soup: bean']),
    );
  });

  test.each([
    [
      { 'chart/templates/a.yaml': '{{ fail (print "weak: " .Values.password) }}' },
      /templates\/a\.yaml.*weak: \(redacted\)/,
    ],
    [
      {
        'chart/templates/a.yaml':
          'kind: Secret\ndata: { {{ .Values.password | b64enc }}: 1 }: 2\n{ {{ .Values.password }} }: 1',
      },
      /a\.yaml/,
    ],
    [{ 'chart/values.schema.json': '{"properties":{"password":{"pattern":"^a"}}}' }, /password/],
  ])('its error is shown with no value: %j', async (files, message) => {
    const { write, patchbay } = repository(helm);
    write({ ...CHART, ...files });
    const { exit, stderr } = await patchbay(`--set password=${PASSWORD} chart`);
    expect([exit, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).toMatch(/^patchbay: helm template failed for chart: Error: /);
    expect(stderr).not.toMatch(new RegExp(`hunter|${btoa(PASSWORD)}`));
  });
});

const OVERLAYS = {
  'base/kustomization.yaml':
    'resources: [menu.yaml]\nconfigMapGenerator: [{name: prices, envs: [data/prices.env]}]',
  'base/menu.yaml': map('menu', '{soup: leek}'),
  'base/data/prices.env': 'soup=3\n',
  'overlays/prod/kustomization.yaml': 'resources: [../../base]\nnamePrefix: prod-',
};

describe.each(['kustomize', 'kubectl'])('%s', (builder) => {
  test('--since builds the base of that commit', async () => {
    const { write, commit, patchbay } = repository(builder);
    await commit(OVERLAYS);
    write({ 'base/menu.yaml': map('menu', '{soup: pea}') });
    expect((await patchbay('--since main overlays/prod')).fates).toEqual([
      'prod-menu update',
      expect.stringMatching(/^prod-prices-\w+ unchanged/),
    ]);
  });

  test('starts no function', async () => {
    const { cwd, write, patchbay } = repository(builder);
    const annotations = { 'config.kubernetes.io/function': 'exec: {path: ./function}' };
    write({
      'k/kustomization.yaml': 'generators: [g.yaml]',
      'k/g.yaml': formatDocument(
        { apiVersion: 'a/v1', kind: 'G', metadata: { name: 'g', annotations } },
        'yaml',
      ),
    });
    writeFileSync(join(cwd, 'k/function'), `#!/bin/sh\ntouch '${cwd}/ran'\n`, { mode: 0o755 });
    expect((await patchbay('--sender apply k')).exit).toBe(2);
    expect(readdirSync(cwd)).toEqual(['k']);
  });

  test.each([
    `secretGenerator: [{name: db, literals: [${PASSWORD}]}]`,
    `secretGenerator: [{name: db, literals: [a=${PASSWORD}, a=${PASSWORD}]}]`,
    `patches:\n- patch: |\n    kind: Secret\n    stringData: {a: ${PASSWORD}, b: [}`,
    'resources: [secret.yaml]',
  ])('its error is shown with no value: %s', async (kustomization) => {
    const { write, patchbay } = repository(builder);
    write({
      'k/kustomization.yaml': kustomization,
      'k/secret.yaml': `apiVersion: v1\nkind: Secret\nstringData: {a: ${PASSWORD}}`,
    });
    const { exit, stderr } = await patchbay('--sender apply k');
    expect([exit, stderr]).toEqual([
      2,
      expect.stringMatching(new RegExp(`^patchbay: ${builder} \\w+ failed for k: `)),
    ]);
    expect(stderr).not.toContain('hunter');
  });
});

test('our own reader builds a tree as kustomize does, in its order', async () => {
  const { must, write } = repository('kustomize');
  const named = (apiVersion, kind, name = 'a') =>
    `---\n{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: ${name}}}\n`;
  const marks = (key) =>
    `patches: [{target: {kind: ConfigMap}, patch: '${JSON.stringify({ kind: 'A', metadata: { name: 'a' }, data: { [key]: 'x', last: key } })}'}]`;
  const component = (name) =>
    `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]\n${marks(name)}`;
  const files = {
    'kustomization.yaml': `resources: [own.yaml, base]\ncomponents: [one, two]\n${marks('top')}`,
    'own.yaml': [
      ['v1', 'Pod'],
      ['batch/v1', 'Job'],
      ['apps/v1', 'Deployment'],
      ['v1', 'Namespace'],
      ['v1', 'ConfigMap', 'z'],
    ]
      .map((kind) => named(...kind))
      .join(''),
    'base/kustomization.yaml': `resources: [a.yaml]\n${marks('base')}`,
    'base/a.yaml': map('base'),
    'one/kustomization.yaml': component('one'),
    'one/a.yaml': map('one'),
    'two/kustomization.yaml': component('two'),
    'two/a.yaml': map('two'),
  };
  write(files);
  const lookUp = (path) => files[path] && parseDocuments(files[path]);
  expect(buildKustomization(lookUp('kustomization.yaml')[0], lookUp)).toEqual(
    parseDocuments(await must('kustomize build .')),
  );
});

test("the docs' recipe for a pull request writes its comment, and fails on a deletion", async () => {
  const [, recipe] = /## A pull request\n[^]*?```sh\n([^]*?)```/.exec(
    readFileSync('docs/command.md', 'utf8'),
  );
  const { cwd, must, run, commit } = repository('kustomize');
  await commit({ ...OVERLAYS, 'overlays/prod/kustomization.yaml': 'resources: [../../base]' });
  await must('git checkout -qb change');
  await commit({ 'base/menu.yaml': map('menu', '{soup: pea}') });
  await must('git clone -q --depth=1 --no-single-branch "file://$PWD" .git/ci');
  const inCi = () => run(`cd .git/ci\n${recipe}`);
  expect(await inCi()).toMatchObject({ exit: 0 });
  expect(readFileSync(join(cwd, '.git/ci/comment.md'), 'utf8')).toMatch(/-\s+soup: leek\n\+\s+soup: pea/);
  rmSync(join(cwd, '.git/ci'), { recursive: true });
  await commit({ 'base/menu.yaml': map('renamed') });
  await must('git clone -q --depth=1 --no-single-branch "file://$PWD" .git/ci');
  expect(await inCi()).toMatchObject({ exit: 1 });
});
