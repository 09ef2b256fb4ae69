import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCase } from '../../src/engine/index.ts';
import { app, configMap, deployment, node, ran } from '../../src/engine/testing/objects.ts';
import { program } from './programs.ts';
import { startRelay } from './relay.ts';
import { held, pathOf, seed, storedAt, clusterForFile } from './testing/standing.ts';

const cluster = clusterForFile();
const AWKWARD = {
  quotes: `it's "so"`,
  dollar: '$HOME $(echo no) ${x}',
  ticks: '`echo no`',
  lines: 'one\nEOF\n\\n two\n',
  other: '@file ! * ü 名',
};
const awkward = { original: configMap({ old: '1' }), modified: configMap(AWKWARD) };

const CASES = [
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

test.each(CASES.flatMap((input) => ['kubectl', 'curl'].map((id) => [id, input.strategy, input])))(
  '%s for %s stores what was predicted (%#)',
  async (id, _, input) => {
    const run = ran(input);
    const path = pathOf(run.timeline);
    await seed(cluster, path, run.before);
    const relay = await startRelay(cluster);
    const kubectl = `kubectl() { command kubectl --server="$KUBE_API" --kubeconfig=/dev/null --cache-dir="$CACHE" "$@"; }`;
    const env = {
      PATH: `${dirname(program('kubectl'))}:${process.env.PATH}`,
      KUBE_API: relay.url,
      CACHE: join(cluster.folder, 'kubectl'),
    };
    const { text } = exportCase(run).find((form) => form.id === id);
    await new Promise((resolve) => execFile('sh', ['-c', `${kubectl}\n${text}`], { env }, resolve));
    relay.close();
    expect(relay.writes.at(-1)?.code).toBe(run.verdict.code);
    expect(held(await storedAt(cluster, path))).toEqual(held(run.after));
  },
);
