import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubectlEnvironment } from '../cluster/kubeconfig.ts';
import { startCluster, waitFor } from '../cluster/server.ts';
import { generatedRelease } from './generated-release.ts';
import { median } from './workloads.ts';

const cluster = await startCluster();
const env = kubectlEnvironment(cluster.folder, cluster.kubeconfig);
const run = (command: string, ...args: string[]) =>
  spawnSync(command, args, { env, encoding: 'utf8', maxBuffer: 2 ** 30 });

function saved(name: string, text: string): string {
  writeFileSync(join(cluster.folder, name), text);
  return join(cluster.folder, name);
}

/** The median of five runs, from the start of the process to its end. */
function measure(expected: number, command: string, ...args: string[]) {
  const runs = [1, 2, 3, 4, 5].map(() => {
    const start = performance.now();
    const { status, stderr } = run(command, ...args);
    if (status !== expected) throw new Error(`${command} ended with ${status}: ${stderr}`);
    return {
      seconds: (performance.now() - start) / 1000,
      peak: Number(/^peak (\d+)$/m.exec(stderr)?.[1]) / 1000,
    };
  });
  return { seconds: median(runs.map(({ seconds }) => seconds)), peak: median(runs.map(({ peak }) => peak)) };
}

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
const patchbay = (...args: string[]) =>
  measure(
    0,
    process.execPath,
    '--import',
    REPORT_PEAK,
    'dist/cli/main.js',
    '-o',
    'text',
    '--sender',
    'apply',
    ...args,
  );

function fromFiles(components: number) {
  const { modified, live } = generatedRelease(components);
  const size = `${components * 13} objects, ${(modified.length / 1e6).toFixed(1)} MB and ${(live.length / 1e6).toFixed(1)} MB as Live`;
  return { size, ...patchbay('--live', saved('live.json', live), saved('next.yaml', modified)) };
}

const { original, modified } = generatedRelease();
const [installed, next] = [saved('original.yaml', original), saved('modified.yaml', modified)];
// The custom resources go in once their CRDs are served.
await waitFor(
  'the release',
  async () => run('kubectl', 'apply', '--server-side', '-f', installed).status === 0,
);
const diff = measure(1, 'kubectl', 'diff', '--server-side', '-f', next);
const one = saved('one.yaml', modified.split('---\n').find((text) => /^kind: Deployment$/m.test(text)) ?? '');
const [diffOfOne, fetchedOne] = [
  measure(1, 'kubectl', 'diff', '--server-side', '-f', one),
  patchbay('--cluster', one),
];
const [fetched, small, large] = [patchbay('--cluster', next), fromFiles(1), fromFiles(10)];
cluster.stop();

const row = ({ seconds, peak }: typeof diff) => ({
  seconds: Number(seconds.toFixed(2)),
  'peak MB': Math.round(peak) || '',
});
console.table({
  'kubectl diff --server-side': row(diff),
  'patchbay --cluster': row(fetched),
  'kubectl diff --server-side, one object': row(diffOfOne),
  'patchbay --cluster, one object': row(fetchedOne),
  [`patchbay --live, ${large.size}`]: row(large),
  [`patchbay --live, ${small.size}`]: row(small),
});
const times = (slower: typeof diff, faster: typeof diff) => (slower.seconds / faster.seconds).toFixed(1);
console.log(
  `On the release, --cluster is ${times(diff, fetched)} times as fast as kubectl; the aim is at least 2.`,
);
console.log(
  `On one object, it takes ${times(fetchedOne, diffOfOne)} times kubectl's time; the aim is at most 3.`,
);
