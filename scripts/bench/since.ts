import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { program } from '../cluster/programs.ts';
import { generatedRelease } from './generated-release.ts';
import { median } from './workloads.ts';

const MOST_EXTRA_SECONDS = 1.5;
const cwd = mkdtempSync(join(tmpdir(), 'patchbay-since-'));
const env = { ...process.env, PATH: [dirname(program('kustomize')), process.env['PATH']].join(delimiter) };
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, maxBuffer: 2 ** 30 });

function writeTree(top: string, release: string): void {
  const objects = release.split(/^---\n/m).map((text, index) => [`${index}.yaml`, text] as const);
  for (const folder of ['base', 'prod']) mkdirSync(join(cwd, top, folder), { recursive: true });
  for (const [name, text] of objects) writeFileSync(join(cwd, top, 'base', name), text);
  writeFileSync(
    join(cwd, top, 'base/kustomization.yaml'),
    JSON.stringify({ resources: objects.map(([name]) => name) }),
  );
  writeFileSync(join(cwd, top, 'prod/kustomization.yaml'), 'resources: [../base]\n');
}

function seconds(work: () => void): number {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return Number(median(times).toFixed(2));
}

const { original, modified } = generatedRelease();
writeTree('app', original);
run('git', 'init', '-q', '-b', 'main');
run('git', 'add', '-A');
run('git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', 'commit', '-qm', 'Release');
writeTree('old', original);
writeTree('app', modified);

const patchbay = (...args: string[]) =>
  run(process.execPath, resolve('dist/cli/main.js'), '-o', 'markdown', '--sender', 'apply', ...args);
const rendering = seconds(() => {
  for (const top of ['old', 'app'])
    writeFileSync(join(cwd, `${top}.yaml`), run('kustomize', 'build', `${top}/prod`));
});
const planning = seconds(() => patchbay('old.yaml', 'app.yaml'));
const since = seconds(() => patchbay('--since', 'main', 'app/prod'));
rmSync(cwd, { recursive: true });

console.table({
  'kustomize build of both sides': { seconds: rendering },
  'patchbay on those two outputs': { seconds: planning },
  'patchbay --since': { seconds: since },
  'beyond rendering': { seconds: Number((since - rendering).toFixed(2)), limit: MOST_EXTRA_SECONDS },
});
if (since - rendering > MOST_EXTRA_SECONDS) process.exitCode = 1;
