import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ALL_PARTS, formatDocument, parseDocuments } from '../engine/internal.ts';
import { configMap, deployment, object } from '../engine/testing/objects.ts';
import { createReportCache } from '../report/cache.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { readSavedFile } from '../state/saved-file.ts';
import { readArguments } from './arguments.ts';
import { exitCodeOf } from './exit.ts';
import { print, wantsColour } from './print.ts';
import { readQuestion } from './question.ts';
import { savedFileFor } from './saved-playground.ts';
import { withSkipped } from './skipped.ts';

const scratch = mkdtempSync(join(tmpdir(), 'patchbay-cli-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const read = (line) => readArguments(line.split(' '));
const yaml = (...documents) => documents.map((document) => formatDocument(document, 'yaml')).join('---\n');

/** Runs a command line in which `@` is a folder with these files. */
async function ask(line, files = {}) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const [cache, request] = [createReportCache(ALL_PARTS), read(line.replaceAll('@', `${folder}/`))];
  const question = await readQuestion(cache, request);
  if (!request.output) return { inputs: readSavedFile(savedFileFor(cache, question)).inputs };
  const report = withSkipped(reportOnFiles(cache, question), question);
  const printed = print(report, request.output, false).replaceAll(`${folder}/`, '');
  return { report, printed, exit: exitCodeOf(report, request.failOn) };
}

test.each([
  ['a b c', { original: ['a'], modified: ['b'], live: ['c'] }],
  ['a b', { original: ['a'], modified: ['b'], live: [] }],
  ['--live - b', { original: [], modified: ['b'], live: ['-'] }],
  ['--original a -f b -f c', { original: ['a'], modified: ['b', 'c'] }],
  ['--patch p a', { patch: 'p', modified: [], live: ['a'] }],
])('`patchbay %s` gives each file its pane', (line, paths) => {
  expect(read(line).paths).toMatchObject(paths);
});

test.each([
  ['- -', /standard input/],
  ['a b c --live d', /too many/],
  ['--port x', /--port/],
  ['--strategy x', /merge-patch/],
  ['--kubernetes-version 1.12', /one of 1\.34, 1\.33/],
  ['--what', /--help/],
  ['-o yaml', /text, json, markdown/],
  ['-o text --ignore typo', /typo/],
  ['--fail-on warning', /need -o/],
  ['--context prod', /needs --cluster/],
  ['--cluster --live a', /Give one/],
])('`patchbay %s` is refused in one line', (line, why) => {
  expect(() => read(line)).toThrow(why);
  expect(() => read(line)).toThrow(/^.*$/);
});

const [before, after] = [configMap({ soup: 'leek' }), configMap({ soup: 'pea' })];
const account = object('v1', 'ServiceAccount');

test.each([
  ['missing.yaml', {}, 'cannot read missing.yaml: there is no such file.'],
  ['-o text @a.yaml', { 'a.yaml': 'a: 1\nb: [\n' }, /a\.yaml:2: /],
  ['-o text @', { 'kustomization.yaml': 'resources: [../base]' }, /names \.\.\/base.*--original/],
  ['-o text @', { 'notes.txt': '' }, /has no \.yaml/],
  [
    '-o text --take-ownership @a.yaml',
    { 'a.yaml': yaml(before) },
    /kubectl apply does not take --take-ownership/,
  ],
  [
    '-o text --patch @p @a.yaml',
    { p: '{}', 'a.yaml': yaml(before, account) },
    /a\.yaml:8: A patch is for one object/,
  ],
  [
    '-o text --crd @a.yaml @a.yaml',
    { 'a.yaml': yaml(before) },
    /a\.yaml: This is no CustomResourceDefinition/,
  ],
])('`patchbay %s` names the file and the fault', async (line, files, why) => {
  await expect(ask(line, files)).rejects.toThrow(why);
});

const release = {
  'old/all.yaml': yaml(account, before),
  'new/menu.yaml': yaml(after),
  'new/more/account.yml': yaml(account),
  'new/.git/config.json': 'not read',
};

test('folders are paired by object, and each change has its diff', async () => {
  const { printed, exit } = await ask('-o text @old @new', release);
  expect(printed).toMatch(/^kubectl apply on Kubernetes 1\.34: 2 objects: 1 updated, 1 unchanged\n/);
  expect(printed).toContain('~ ConfigMap default/demo: updated\n');
  expect(printed).toMatch(/\n {2}- +soup: leek\n {2}\+ +soup: pea\n/);
  expect(printed).not.toContain('ServiceAccount');
  expect(exit).toBe(0);
  expect((await ask('-o text --fail-on change @old @new', release)).exit).toBe(1);
});

test('--fail-on delete fails on a deletion, and on nothing less', async () => {
  const exitOf = async (sender) =>
    (await ask(`-o text --sender ${sender} --fail-on delete @old @new/menu.yaml`, release)).exit;
  expect([await exitOf('helm3'), await exitOf('kubectl-apply')]).toEqual([1, 0]);
});

test('without -o, the same files open in the panes', async () => {
  const { inputs } = await ask('--sender helm3 @old @new', release);
  expect([inputs.strategy, parseDocuments(inputs.modified)]).toEqual(['helm3', [after, account]]);
});

test('a refusal exits 1, and its finding has the file and line', async () => {
  const text = yaml(account, deployment({}, { replicas: -1 }));
  const { printed, exit } = await ask('-o json @a.yaml', { 'a.yaml': text });
  const line = text.split('\n').indexOf('  replicas: -1') + 1;
  expect(JSON.parse(printed)).toMatchObject({
    format: 1,
    succeeded: false,
    totals: { refused: 1, create: 1 },
    objects: [{ kind: 'Deployment', code: 422, findings: [{ severity: 'error', file: 'a.yaml', line }] }, {}],
  });
  expect(exit).toBe(1);
});

test('--fail-on sets the level that fails, and --ignore silences a finding', async () => {
  const files = { 'live.yaml': yaml(before), 'patch.yaml': 'dat: {soup: pea}' };
  const run = (flags) => ask(`-o json ${flags}--patch @patch.yaml @live.yaml`, files);
  const { report, exit } = await run('');
  const [{ code }] = report.objects[0].findings;
  expect([exit, (await run('--fail-on warning ')).exit]).toEqual([0, 1]);
  expect(await run(`--fail-on warning --ignore ${code} `)).toMatchObject({
    exit: 0,
    report: { objects: [{ findings: [] }] },
  });
});

test.each(['text', 'json', 'markdown'])(
  '-o %s shows that a Secret changes, and none of its values',
  async (format) => {
    const secret = (name, rest) => object('v1', 'Secret', rest, { name });
    const files = {
      'a.yaml': yaml(
        secret('one', { stringData: { key: 'old-hunter' } }),
        secret('two', { data: { key: btoa('kept-hunter') } }),
      ),
      'b.yaml': yaml(
        secret('one', { stringData: { key: 'new-hunter' } }),
        secret('two', { data: { key: 'bad-hunter!' } }),
      ),
    };
    const { printed, report } = await ask(`-o ${format} @a.yaml @b.yaml`, files);
    expect(report.objects.map(({ change }) => change)).toEqual(['refused', 'update']);
    expect(report.objects[1].diff.filter((line) => /^[+-] +key:/.test(line))).toHaveLength(2);
    for (const value of ['hunter', btoa('old-hunter'), btoa('new-hunter'), btoa('kept-hunter')])
      expect(printed).not.toContain(value);
  },
);

test("a manifest's text can steer neither a terminal nor Markdown", async () => {
  const files = {
    'a.yaml': yaml(
      object('v1', 'ConfigMap', { data: { a: '```\n# Title\n' } }),
      object('v1', 'ConfigMap', {}, { name: '\u001b[2J<img>' }),
    ),
  };
  expect((await ask('-o text @a.yaml', files)).printed).not.toContain('\u001b');
  const { printed } = await ask('-o markdown @a.yaml', files);
  expect(printed).toContain('````diff');
  expect(printed.split('\n').find((line) => line.startsWith('###'))).toMatch(
    /^### `ConfigMap \\u001b\[2J<img>`/,
  );
});

test('a folder with a kustomization is built from the files that it names', async () => {
  const { report } = await ask('-o json @', {
    'kustomization.yaml': 'resources: [menu.yaml]\npatches: [{path: soup.yaml}]\n',
    'menu.yaml': yaml(before),
    'soup.yaml': yaml(after),
  });
  expect(report).toMatchObject({ sender: 'kustomize', findings: [], objects: [{ change: 'update', after }] });
});

test.each([
  [
    '@a @b',
    { a: yaml(configMap({})), b: `# Source: chart\n---\n${yaml(configMap({}))}` },
    'strategic-merge-patch',
  ],
  [
    '@a @b',
    { a: yaml(configMap({})), b: yaml(object('v1', 'List', { items: [configMap({}), deployment()] })) },
    'kubectl-apply',
  ],
  ['--patch @p @a', { a: 'a: 1', p: `${'#'.repeat(80)}\n---\n- { op: remove, path: /a }` }, 'json-patch'],
  ['--patch @p @a', { a: 'a: 1', p: `${'#'.repeat(80)}\na: 2` }, 'merge-patch'],
])('`patchbay %s` finds its sender from what the files hold: %#', async (line, files, sender) => {
  expect((await ask(`-o json ${line}`, files)).report.sender).toBe(sender);
});

test('what kubectl would not take among several objects is not called created', async () => {
  const nameless = configMap({}, { name: undefined, generateName: 'job-' });
  const { report } = await ask('-o json @a', {
    a: yaml(configMap({}), JSON.parse(JSON.stringify(nameless))),
  });
  expect(report.objects[0]).toMatchObject({
    change: 'refused',
    message: expect.stringContaining('generate name'),
  });
  await expect(ask('-o json @a', { a: yaml(configMap({}, { namespace: 2024 })) })).rejects.toThrow(
    /a:5: `metadata.namespace` must be a string/,
  );
});

test('an update of the annotation alone says so', async () => {
  const text = yaml(configMap({ a: 'b' }));
  const { report } = await ask('-o json --live @a @b', { a: text, b: text });
  expect(report.objects).toMatchObject([
    { change: 'update', reason: expect.stringContaining('annotation'), diff: [] },
  ]);
});

test('a result that copies have blown up is refused', async () => {
  const copies = JSON.stringify(Array.from({ length: 19 }, () => ({ op: 'copy', from: '/a', path: '/a/-' })));
  await expect(ask('-o text --patch @p @a', { a: 'a: [1]', p: copies })).rejects.toThrow('500,000 values');
});

test('plain JSON is patched by the RFC', async () => {
  const { report } = await ask('-o json @a.json @b.json', { 'a.json': '{"a":1}', 'b.json': '{"a":2}' });
  expect(report.objects).toMatchObject([{ change: 'update', diff: ['- a: 1', '+ a: 2'] }]);
});

test('colour is for a terminal, and NO_COLOR has the last word', () => {
  const settings = [
    [true, {}],
    [false, {}],
    [false, { FORCE_COLOR: '1' }],
    [true, { NO_COLOR: '1', FORCE_COLOR: '1' }],
  ];
  expect(settings.map(([isTerminal, env]) => wantsColour(isTerminal, env))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('what is no manifest is skipped and named, and a broken manifest is still an error', async () => {
  const files = {
    'k8s/menu.yaml': `Warning: old\n${yaml(configMap({}))}`,
    'k8s/values.yaml': 'replicas: 2\n',
  };
  const { printed, report } = await ask('-o text @k8s', files);
  expect(report.totals.create).toBe(1);
  expect(printed).toContain('k8s/values.yaml');
  expect(printed).toContain('k8s/menu.yaml: Skipped a warning at line 1.');
  const broken = yaml(deployment()).replace('kind:', 'kidn:');
  await expect(ask('-o text @k8s', { ...files, 'k8s/web.yaml': broken })).rejects.toThrow(/web\.yaml/);
});

test('a file that is not UTF-8 is refused', async () => {
  const bytes = Buffer.from(yaml(configMap({ soup: 'purée' })), 'latin1');
  await expect(ask('-o text @menu.yaml', { 'menu.yaml': bytes })).rejects.toThrow(
    /menu\.yaml: it is not UTF-8/,
  );
});

test('--kubernetes-version decides the answer, and is named in it and in the scene', async () => {
  const spec = { clusterIP: 'None', trafficDistribution: 'PreferSameZone' };
  const files = { 'a.yaml': yaml({ ...object('v1', 'Service'), spec }) };
  expect(await ask('-o json @a.yaml', files)).toMatchObject({ exit: 0, report: { kubernetes: '1.34.3' } });
  const flag = '--sender helm3 --kubernetes-version v1.31.4';
  expect(await ask(`-o json ${flag} @a.yaml`, files)).toMatchObject({
    exit: 1,
    report: { kubernetes: '1.31' },
  });
  expect((await ask(`-o text ${flag} @a.yaml`, files)).printed).toContain('on Kubernetes 1.31: ');
  expect((await ask(`${flag} @a.yaml`, files)).inputs.options.kubernetesVersion).toBe('1.31');
});
