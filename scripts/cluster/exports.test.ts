import { expect, test } from 'vitest';
import { exportCase, formatDocument, parseDocuments } from '../../src/engine/index.ts';
import { PATCH_COMMANDS } from '../../src/engine/testing/commands.ts';
import { crdOf, struct } from '../../src/engine/testing/crds.ts';
import { app, configMap, deployment, node, object, ran } from '../../src/engine/testing/objects.ts';
import { installCrd } from './player.ts';
import { program } from './programs.ts';
import { runScript } from './testing/scripts.ts';
import { held, pathOf, seed, storedAt, clusterForFile } from './testing/standing.ts';

const cluster = clusterForFile();
const AWKWARD = {
  quotes: `it's "so"`,
  dollar: '$HOME $(echo no) ${x}',
  ticks: '`echo no`',
  lines: 'one\nEOF\n\\n two\n',
  other: '@file ! * ü 名 😀',
};
const awkward = { original: configMap({ old: '1' }), modified: configMap(AWKWARD) };

const autoscaler = (target) =>
  object('autoscaling/v1', 'HorizontalPodAutoscaler', {
    spec: {
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
      minReplicas: 1,
      maxReplicas: 3,
      targetCPUUtilizationPercentage: target,
    },
  });

const CASES = [
  {
    strategy: 'json-patch',
    original: configMap({ a: '1' }),
    modified: configMap({ a: 'a\u0085b\u2028 c\x7f' }),
  },
  {
    strategy: 'json-patch',
    live: configMap({ a: 'x > y && é 😀' }),
    patch: [
      { op: 'test', path: '/data/a', value: 'x > y && é 😀' },
      { op: 'add', path: '/data/b', value: '1' },
    ],
  },
  { strategy: 'merge-patch', original: autoscaler(50), modified: autoscaler(70) },
  ...['json-patch', 'merge-patch', 'strategic-merge-patch', 'kubectl-apply', 'apply'].map((strategy) => ({
    strategy,
    ...awkward,
  })),
  { strategy: 'kubectl-apply', modified: configMap(AWKWARD) },
  {
    strategy: 'apply',
    sender: 'client',
    manager: `a "b's" $c&d`,
    force: true,
    ...awkward,
    live: configMap({ old: '1', quotes: 'theirs' }),
  },
  {
    strategy: 'strategic-merge-patch',
    original: deployment(),
    modified: deployment({ containers: [app({ args: Object.values(AWKWARD) })] }),
  },
  { strategy: 'merge-patch', subresource: 'scale', live: deployment(), patch: { spec: { replicas: 4 } } },
  {
    strategy: 'strategic-merge-patch',
    subresource: 'status',
    live: node(['a/a']),
    patch: { status: { conditions: [{ type: 'Full', status: 'True' }] } },
  },
  { strategy: 'apply', ...awkward, live: configMap({ old: '1', quotes: 'theirs' }) },
];

const exported = (run, id) => exportCase(run).find((form) => form.id === id);

/** Runs a script in a folder of its own, against a server that holds what the run starts from. */
async function expectPredicted(run, shell, script, files = {}) {
  const path = pathOf(run.timeline);
  await seed(cluster, path, run.before);
  const { writes, output } = await runScript(cluster, shell, script, files);
  expect(writes.at(-1)?.code, output).toBe(run.verdict.code);
  return storedAt(cluster, path);
}

const SHELLS = { kubectl: 'sh', curl: 'sh', powershell: 'pwsh' };

test.each(CASES.flatMap((input) => Object.keys(SHELLS).map((id) => [id, input.strategy, input])))(
  '%s for %s stores what was predicted (%#)',
  async (id, _, input) => {
    const run = ran(input);
    expect(held(await expectPredicted(run, SHELLS[id], exported(run, id).text))).toEqual(held(run.after));
  },
);

test.each(Object.keys(SHELLS))('%s stores nothing for a pasted dry run', async (id) => {
  const command = { dryRun: 'server' };
  const run = ran({ strategy: 'merge-patch', live: configMap({}), patch: { data: { a: 'b' } }, command });
  expect(held(await expectPredicted(run, SHELLS[id], exported(run, id).text))).toEqual(held(run.before));
});

test('a kind whose CRD is not given is named so that kubectl finds it, whatever its plural', async () => {
  const crd = crdOf('LinkRule', { spec: struct({ size: { type: 'integer' } }) });
  crd.spec.names.plural = 'link-rules';
  crd.metadata.name = 'link-rules.patchbay.test';
  await installCrd(cluster, crd);
  const live = object('patchbay.test/v1', 'LinkRule', { spec: { size: 1 } });
  await seed(cluster, `/apis/patchbay.test/v1/namespaces/default/link-rules/${live.metadata.name}`, live);
  const run = ran({ strategy: 'merge-patch', live, patch: { spec: { size: 2 } } });
  expect((await runScript(cluster, 'sh', exported(run, 'kubectl').text)).output).toContain('patched');
  const { command } = run.notes.find(({ code }) => code === 'no-crd');
  expect((await runScript(cluster, 'sh', command)).output).toContain('plural: link-rules');
  expect(exported(run, 'curl').note).toContain('`linkrules` is a guess');
});

const annotated = (data, annotations) => object('v1', 'ConfigMap', { data }, annotations && { annotations });
const elsewhere = (data) => object('v1', 'ConfigMap', { data }, { namespace: 'kube-public' });

test.each([
  { strategy: 'kubectl-apply', ...awkward },
  { strategy: 'apply', manager: 'me', ...awkward },
  {
    strategy: 'apply',
    manager: 'me',
    force: true,
    ...awkward,
    live: elsewhere({ old: '1', quotes: 'theirs' }),
  },
  {
    strategy: 'merge-patch',
    original: configMap({ a: '1' }),
    modified: configMap({ a: '2' }),
    live: elsewhere({ a: '1' }),
  },
  { strategy: 'apply', original: annotated({ a: '1' }), modified: annotated({ a: '1' }, { note: 'new' }) },
  { strategy: 'apply', original: annotated({ a: '1' }, { note: 'old' }), modified: annotated({ a: '2' }) },
])('kustomize builds Modified, and applying it stores what was predicted (%#)', async (input) => {
  const run = ran(input);
  const { text, note } = exported(run, 'kustomize');
  const files = { 'kustomization.yaml': text, 'original.yaml': formatDocument(input.original, 'yaml') };
  const { output } = await runScript(cluster, 'sh', `${program('kustomize')} build .`, files);
  expect(parseDocuments(output)).toEqual([input.modified]);
  const stored = await expectPredicted(run, 'sh', /`(kubectl apply.*)`/.exec(note)[1], files);
  const compared = (each) => (input.strategy === 'merge-patch' ? each.data : held(each));
  expect(compared(stored)).toEqual(compared(run.after));
});

test.each(PATCH_COMMANDS)(
  '%s and kubectl send what the unit tests say for %j',
  async (shell, rest, patch) => {
    await seed(cluster, '/api/v1/namespaces/default/configmaps/demo', configMap({}));
    const { writes } = await runScript(cluster, shell, `kubectl ${rest}`);
    expect(writes.map(({ sent }) => sent)).toEqual([patch]);
  },
);
