import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'patchbay-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, NODE_ENV: undefined },
  });

function packed() {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** A repository of the work tree as it is, so that what is not committed yet is tested too. */
function committed() {
  const repository = join(scratch, 'repository');
  for (const file of run('.', 'git', 'ls-files', '-co', '--exclude-standard').split('\n').filter(existsSync))
    cpSync(file, join(repository, file));
  for (const args of [
    ['init'],
    ['add', '-A'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test'],
  ])
    run(repository, 'git', ...args);
  return `git+${pathToFileURL(repository)}`;
}

test.each([
  ['npm pack', packed],
  ['a git URL', committed],
])('installed from %s, the command serves two files and the engine makes a patch', async (name, source) => {
  const folder = join(scratch, name.replaceAll(' ', '-'));
  mkdirSync(folder);
  const files = {
    'package.json': '{"type":"module"}',
    'a.yaml': 'size: 1\n',
    'b.yaml': 'size: 2\n',
    'use.ts': `import { createMergePatch, type Json } from 'patchbay/engine';\nconst patch: Json = createMergePatch({ a: 1 }, { b: 2 });\n// @ts-expect-error The types are real.\nconst wrong: number = patch;\nconsole.log(JSON.stringify(wrong));\n`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source());

  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  expect(JSON.parse(run(folder, 'node', 'use.js'))).toEqual({ a: null, b: 2 });

  const command = spawn(join(folder, 'node_modules/.bin/patchbay'), ['a.yaml', '-', '--no-open'], {
    cwd: folder,
  });
  try {
    command.stdin.end(files['b.yaml']);
    const [printed] = await Promise.race([once(command.stdout, 'data'), once(command.stderr, 'data')]);
    const [, address, file] = /(http:\/\/127\.0\.0\.1:\d+\/)#file=(\S+)/.exec(String(printed));
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text())[1];
    expect((await fetch(new URL(script, address))).status).toBe(200);
    expect((await (await fetch(`${address}${file}.patchbay.json`)).json()).inputs).toMatchObject({
      original: files['a.yaml'],
      modified: files['b.yaml'],
    });
  } finally {
    command.kill();
  }
});
