import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { app, configMap, deployment, object } from '../engine/testing/objects.ts';
import { createReportCache } from '../report/cache.ts';
import { readCluster } from '../report/cluster.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { readSavedFile } from '../state/saved-file.ts';
import { readArguments } from './arguments.ts';
import { readQuestion } from './question.ts';
import { savedFileFor } from './saved-playground.ts';
import { gapsIn } from './snapshot.ts';

const scratch = mkdtempSync(join(tmpdir(), 'patchbay-kubectl-'));
const FROZEN = join(import.meta.dirname, '../state/fixtures/v1/snapshot.json');
let folder;

beforeEach(() => vi.stubEnv('PATH', (folder = mkdtempSync(join(scratch, 'case-')))));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(scratch, { recursive: true }));

const list = (...items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
const fails = (line) => `echo "${line}" >&2; exit 1`;

/** A kubectl for an empty cluster, but for the `cases`, which go by its arguments. */
function standIn(cases = {}) {
  const all = [
    ...Object.entries(cases),
    ['config view', 'printf shop'],
    ['/version', `echo '{"gitVersion":"v1.34.1"}'`],
    ['--filename', `echo '${list(object('v1', 'Namespace', {}, { name: 'shop' }))}'`],
    ['get', `echo '${list()}'`],
  ].map(([words, script]) => `*'${words}'*) ${script};;`);
  const script = `#!/bin/sh\necho "$*" >> '${folder}/calls'\ncase "$*" in\n${all.join('\n')}\nesac\n`;
  writeFileSync(join(folder, 'kubectl'), script, { mode: 0o755 });
}
const calls = () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n');

async function ask(line, objects = [configMap({ a: 'b' })]) {
  writeFileSync(join(folder, 'modified.json'), list(...objects));
  const cache = createReportCache(ALL_PARTS);
  const request = readArguments(
    `${line} @modified.json`.split(' ').map((word) => word.replace('@', `${folder}/`)),
  );
  const question = await readQuestion(cache, request).finally(() => request.cluster?.kubectl.stop());
  const report = reportOnFiles(cache, question);
  const warnings = [...(request.cluster?.kubectl.warnings ?? [])];
  return { cache, question, report, warnings, gaps: gapsIn(cache, question, report.objects) };
}

test('one object takes four runs of kubectl', async () => {
  standIn();
  expect((await ask('--cluster')).report.objects).toMatchObject([{ change: 'create', namespace: 'shop' }]);
  expect(
    calls()
      .map((call) => call.split(' ')[0])
      .toSorted(),
  ).toEqual(['config', 'get', 'get', 'get']);
});

test('a missing kubectl is named', async () => {
  await expect(ask('--cluster')).rejects.toThrow('--cluster needs kubectl on the PATH.');
});

test.each([
  ['is logged out', { get: fails('error: You must be logged in to the server (Unauthorized)') }, /Log in/],
  [
    'is nobody',
    {
      get: fails(String.raw`Error from server (Forbidden): a is forbidden: User \"system:anonymous\" cannot`),
    },
    /Log in/,
  ],
  ['fails in silence', { limitranges: 'exit 1' }, /gave no reason/],
  ['warns on standard output', { limitranges: `echo Update me; echo '${list()}'` }, /something else/],
  ['warns in the place of the namespace', { 'config view': 'echo Update me; printf shop' }, /something else/],
  ['warns, and prints nothing', { '': 'echo Warning: old >&2' }, /something else/],
  ['stops half way', { '--filename': `echo '${list().slice(0, -2)}'` }, /only a part/],
  [
    'loses the server after some objects',
    { '--filename': `echo '${list()}'; ${fails('Unable to connect to the server: EOF')}` },
    /Unable to connect/,
  ],
  [
    'has not heard of a kind that is served',
    {
      '--raw /apis/node.k8s.io/v1': `echo '{"resources":[{"name":"runtimeclasses"}]}'`,
      runtimeclasses: fails(String.raw`error: the server doesn't have a resource type \"runtimeclasses\"`),
    },
    /runtimeclasses/,
  ],
])('a kubectl that %s gives no answer', async (_, cases, message) => {
  standIn(cases);
  await expect(ask('--cluster')).rejects.toThrow(message);
});

test('a kubectl that hangs is ended', async () => {
  standIn({ '': 'exec /bin/sleep 50' });
  await expect(ask('--cluster --timeout 0.3')).rejects.toThrow('gave no answer in 0.3 s');
});

test('a group that is down is not taken for one that is not installed', async () => {
  standIn({ '/apis/example.com/v1': fails('Error from server (ServiceUnavailable): down') });
  await expect(ask('--cluster', [object('example.com/v1', 'Crate')])).rejects.toThrow(/ServiceUnavailable/);
});

test('a warning beside a whole answer is passed on once', async () => {
  const warn = 'echo "W0101 10:00:00.000000    $$ auth.go:1] the plug-in is old" >&2';
  standIn({ limitranges: `${warn}; echo '${list()}'`, 'config view': `${warn}; printf shop` });
  expect(await ask('--cluster')).toMatchObject({
    warnings: ['the plug-in is old'],
    report: { succeeded: true },
  });
});

test("a refusal in a proxy's words leaves all that did not come unknown", async () => {
  standIn({ '--filename': fails('Error from server (Forbidden): ask for access') });
  const { report, gaps } = await ask('--cluster');
  expect(report.objects).toMatchObject([
    { change: 'create', unchecked: [expect.stringContaining('may not be read')] },
  ]);
  expect(gaps).toEqual(['Forbidden to read, and so unknown: ConfigMap `shop/demo`; Namespace `shop`.']);
});

test('an object of a cluster-wide kind whose CRD may not be read either is unknown', async () => {
  standIn({
    '/apis/example.com/v1': `echo '{"resources":[{"name":"crates","kind":"Crate","namespaced":false}]}'`,
    '--filename': fails('Error from server (Forbidden): no'),
  });
  const { report } = await ask('--cluster', [object('example.com/v1', 'Crate')]);
  expect(report.objects[0].unchecked[0]).toContain('may not be read');
});

test('a snapshot takes the place of an earlier one, and of no other file', async () => {
  standIn();
  await ask('--cluster --save-snapshot @saved.json');
  await ask('--cluster --save-snapshot @saved.json -n other');
  expect(readFileSync(join(folder, 'saved.json'), 'utf8')).toContain('"namespace": "other"');
  await expect(ask('--cluster --save-snapshot @modified.json')).rejects.toThrow('is no snapshot');
  expect(readFileSync(join(folder, 'modified.json'), 'utf8')).toBe(list(configMap({ a: 'b' })));
});

test("an older server's own OpenAPI counts, and it may lack policies", async () => {
  const ConfigMap = {
    type: 'object',
    'x-kubernetes-group-version-kind': [{ group: '', version: 'v1', kind: 'ConfigMap' }],
    properties: { apiVersion: { type: 'string' }, kind: { type: 'string' }, metadata: { type: 'object' } },
  };
  const lacks = (plural) => fails(String.raw`error: the server doesn't have a resource type \"${plural}\"`);
  standIn({
    '/version': `echo '{"gitVersion":"v1.29.4-eks"}'`,
    '/openapi/v3/api/v1': `echo '${JSON.stringify({ openapi: '3.0.0', components: { schemas: { ConfigMap } } })}'`,
    '--raw /apis/admissionregistration': `echo '{"resources":[]}'`,
    validatingadmissionpolicies: lacks('validatingadmissionpolicies'),
    validatingadmissionpolicybindings: lacks('validatingadmissionpolicybindings'),
  });
  expect((await ask('--cluster')).report).toMatchObject({
    kubernetes: '1.30',
    objects: [{ change: 'refused', message: expect.stringContaining('unknown field "data"') }],
  });
});

test('a saved snapshot of format 1 opens in the command and in the Cluster pane', async () => {
  const { cache, report, gaps } = await ask(`--snapshot ${FROZEN}`, [
    deployment({ containers: [app({ securityContext: { privileged: true } })] }),
    configMap({ soup: 'pea' }),
    configMap({}, { namespace: 'other' }),
  ]);
  expect(report.objects).toMatchObject([
    { change: 'refused', namespace: 'shop', message: expect.stringContaining('not on the menu') },
    { kind: 'Deployment', namespace: 'shop', pods: { created: 0 } },
    { change: 'create', namespace: 'other' },
  ]);
  expect(gaps).toEqual([
    'Forbidden to read, and so unknown: PriorityClass.',
    'The snapshot does not cover `other`, so the guards there are unknown.',
  ]);
  const { cluster, problem } = readCluster(cache, readFileSync(FROZEN, 'utf8'));
  expect([problem, cluster.list('ResourceQuota', 'shop').length]).toEqual([undefined, 1]);
});

test.each([
  ['is cut short', (text) => text.slice(0, text.length / 2), /saved\.json:\d+/],
  ['is of a later format', (text) => text.replace('patchbay/v1', 'patchbay/v2'), /newer Patchbay/],
])('a snapshot that %s is refused', async (_, damage, message) => {
  writeFileSync(join(folder, 'saved.json'), damage(readFileSync(FROZEN, 'utf8')));
  await expect(ask('--snapshot @saved.json')).rejects.toThrow(message);
});

test('--crd gives only definitions, to the browser too', async () => {
  const { cache, question, report } = await ask(`--crd ${FROZEN} -n shop`, [configMap({ soup: 'pea' })]);
  const { crd } = readSavedFile(savedFileFor(cache, question)).inputs;
  expect([
    report.succeeded,
    crd.includes('CustomResourceDefinition'),
    /ResourceQuota|Snapshot/.test(crd),
  ]).toEqual([true, true, false]);
});

test.each([
  ['--dry-run=server -o text a', /needs --cluster/],
  ['--save-snapshot b a', /needs --cluster/],
  ['--cluster --dry-run=none -o text a', /only =server/],
  ['--cluster --dry-run=server a', /needs -o/],
  ['--cluster --snapshot b a', /Give one/],
  ['--cluster --timeout 0 a', /seconds/],
])('`%s` is refused', (line, message) => {
  expect(() => readArguments(line.split(' '))).toThrow(message);
});
