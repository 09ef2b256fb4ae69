import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { createReportCache } from '../report/cache.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { readArguments } from './arguments.ts';
import { withoutValues } from './hidden-values.ts';
import { readQuestion } from './question.ts';
import { withSkipped } from './skipped.ts';

const scratch = mkdtempSync(join(tmpdir(), 'patchbay-repository-'));
const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
let [folder, bin, temporary] = [];

beforeEach(() => {
  [folder, bin, temporary] = [1, 2, 3].map(() => mkdtempSync(join(scratch, 'case-')));
  symlinkSync(GIT, join(bin, 'git'));
  vi.stubEnv('PATH', bin);
  vi.stubEnv('TMPDIR', temporary);
  vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null');
});
afterEach(() => {
  vi.unstubAllEnvs();
  expect(readdirSync(temporary)).toEqual([]);
});
afterAll(() => rmSync(scratch, { recursive: true }));

const map = (name, value = 'a') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {key: ${value}}\n`;
const git = (...args) =>
  execFileSync(GIT, ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
    cwd: folder,
    stdio: 'pipe',
  });

/** `null` removes a path, and `{ link }` makes a symbolic link. */
function write(files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    rmSync(path, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === 'object') symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

function commit(files) {
  git('init', '-q', '-b', 'main');
  write(files);
  git('add', '-A');
  git('commit', '-qm', 'Change');
}

/** A stand-in that notes its arguments, and then runs a script. */
const standIn = (name, script) =>
  writeFileSync(join(bin, name), `#!/bin/sh\nprintf '%s\\n' "$*" >> '${bin}/calls'\n${script}\n`, {
    mode: 0o755,
  });
const calls = () => readFileSync(join(bin, 'calls'), 'utf8').replaceAll(`${folder}/`, '@').trim().split('\n');

/** `@` is the folder. */
async function ask(line) {
  const cache = createReportCache(ALL_PARTS);
  const question = await readQuestion(
    cache,
    readArguments(`-o json ${line}`.replaceAll('@', `${folder}/`).split(' ')),
  );
  const report = withSkipped(reportOnFiles(cache, question), question);
  const fates = report.objects.map(({ name, change }) => `${name} ${change}`).toSorted();
  return { ...report, fates, said: report.notes.join('\n').replaceAll(`${folder}/`, '') };
}

const TREE = {
  'base/kustomization.yaml': 'resources: [a.yaml]',
  'base/a.yaml': map('a'),
  'extra/kustomization.yaml': 'kind: Component\nresources: [b.yaml]',
  'extra/b.yaml': map('b'),
  'prod/kustomization.yaml': 'resources: [../base]\ncomponents: [../extra]',
};

describe('--since', () => {
  test('kubectl goes by what Live says was applied last, and not by the commit', async () => {
    const applied = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'a' },
      data: { key: 'a', hotfix: 'a' },
    };
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(applied) };
    commit({ 'a.yaml': map('a') });
    write({
      'a.yaml': map('a', 'b'),
      'live.json': JSON.stringify({ ...applied, metadata: { name: 'a', annotations } }),
    });
    const { objects } = await ask('--since main --live @live.json @a.yaml');
    expect(objects[0].diff.join('\n')).toMatch(/^- +hotfix: a$/m);
    expect(objects[0].findings).toMatchObject([{ code: 'in-annotation' }]);
  });

  test.each([
    ['a file', { 'a.yaml': map('a') }, { 'a.yaml': map('a', 'b') }, '@a.yaml', ['a update']],
    [
      'a folder',
      { 'k/a.yaml': map('a'), 'k/b.yaml': map('b') },
      { 'k/b.yaml': null, 'k/c.yaml': map('c') },
      '@k',
      ['a unchanged', 'b keep', 'c create'],
    ],
    ['the top', { 'a.yaml': map('a') }, { 'a.yaml': map('a', 'b') }, '@', ['a update']],
    ['a new path', { 'a.yaml': map('a') }, { 'b.yaml': map('b') }, '@b.yaml', ['b create']],
    ['a path that is gone', { 'k/a.yaml': map('a') }, { k: null }, '--sender helm3 @k', ['a delete']],
    [
      'a base outside the folder',
      TREE,
      { 'base/a.yaml': map('a', 'b') },
      '@prod',
      ['a update', 'b unchanged'],
    ],
    [
      'a component',
      TREE,
      { 'extra/b.yaml': map('b', 'b') },
      '@prod/kustomization.yaml',
      ['a unchanged', 'b update'],
    ],
    ['an overlay that was a plain folder', { 'base/a.yaml': map('a') }, TREE, '@base', ['a unchanged']],
    [
      'a link to a file',
      { 'k/a.yaml': { link: '../real.yaml' }, 'real.yaml': map('a') },
      { 'real.yaml': map('a', 'b') },
      '@k',
      ['a update'],
    ],
    [
      'a link that leads elsewhere now',
      { k: { link: 'one' }, 'one/a.yaml': map('a'), 'two/a.yaml': map('a', 'b') },
      { k: { link: 'two' } },
      '@k',
      ['a update'],
    ],
    [
      'a link to a base',
      {
        ...TREE,
        base: { link: 'extra/real' },
        'extra/real/kustomization.yaml': 'resources: [a.yaml]',
        'extra/real/a.yaml': map('a'),
      },
      {},
      '@prod',
      ['a unchanged', 'b unchanged'],
    ],
    [
      'a file that Git ignores',
      { '.gitignore': 'b.yaml', 'k/a.yaml': map('a'), 'k/b.yaml': map('b') },
      {},
      '@k',
      ['a unchanged', 'b unchanged'],
    ],
  ])('%s', async (_, before, after, line, fates) => {
    commit(before);
    write(after);
    expect(await ask(`--since main ${line}`)).toMatchObject({
      fates,
      sender: line.includes('helm') ? 'helm3' : 'kubectl-apply',
    });
  });

  test('a renamed folder is compared with what it was, and its old name leads to the new', async () => {
    commit({ 'old/a.yaml': map('a'), 'old/b.yaml': map('b') });
    git('mv', 'old', 'new');
    write({ 'new/b.yaml': map('b', 'b') });
    expect(await ask('--since main @new')).toMatchObject({
      fates: ['a unchanged', 'b update'],
      said: expect.stringContaining('`new` was `old` in `main`'),
    });
    await expect(ask('--since main @old')).rejects.toThrow('was renamed to new');
  });

  test.each([
    ['--since nowhere @k', {}, /no commit nowhere/],
    ['--since=--all @k', {}, /no commit --all/],
    ['--since main @typo', {}, /neither here nor in main/],
    ['--since main @k', { 'k/b.yaml': 'apiVersion: v1\nkind: [\n' }, /^main:k\/b\.yaml:\d/],
    [
      '--since main @k',
      { 'k/b.yaml': { link: '../../outside.yaml' } },
      /k\/b\.yaml is a link that leads to no file/,
    ],
    ['--since main @k', { 'k/b.yaml': { link: 'b.yaml' } }, /k\/b\.yaml is a link/],
    ['--since main @out', { '.gitignore': 'out', 'out/a.yaml': map('a') }, /Git ignores/],
    ['--since main --sender kustomize @k', {}, /takes no --since/],
    ['--since main --set a=b @k', {}, /are for a chart/],
  ])('%s is refused: %j', async (line, files, message) => {
    commit({ 'k/a.yaml': map('a'), ...files });
    write({ 'k/b.yaml': null });
    await expect(ask(line)).rejects.toThrow(message);
  });

  test('a submodule, a shallow clone and no repository are each named', async () => {
    write({ 'k/a.yaml': map('a') });
    await expect(ask('--since main @k')).rejects.toThrow('not a git repository');
    commit({});
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},k/vendor`);
    git('commit', '-qm', 'Vendor');
    await expect(ask('--since main @k')).rejects.toThrow('k/vendor is a submodule');
    git('clone', '-q', '--depth=1', `file://${folder}`, 'shallow');
    await expect(ask('--since HEAD~1 @shallow/k')).rejects.toThrow('shallow clone');
  });

  test('it writes nothing, and runs no hook or filter', async () => {
    commit({ '.gitattributes': '*.yaml filter=noted diff=noted', 'old/a.yaml': map('a') });
    git('mv', 'old', 'k');
    standIn('noted', 'exit 1');
    for (const key of ['filter.noted.smudge', 'filter.noted.clean', 'diff.noted.textconv', 'core.fsmonitor'])
      git('config', key, join(bin, 'noted'));
    write({ 'k/a.yaml': map('a', 'b'), '.git/hooks/post-index-change': { link: join(bin, 'noted') } });
    const state = () => [readdirSync(folder, { recursive: true }), readFileSync(join(folder, '.git/index'))];
    const before = state();
    expect((await ask('--since main @k')).fates).toEqual(['a update']);
    expect([state(), existsSync(join(bin, 'calls'))]).toEqual([before, false]);
  });
});

describe('a kustomization', () => {
  test('is built by our own reader with no program, and is sent', async () => {
    write(TREE);
    expect((await ask('@base @prod')).fates).toEqual(['a unchanged', 'b create']);
    expect((await ask('--sender flux -n default @prod')).fates).toEqual(['a create', 'b create']);
  });

  test('is refused where that reader would leave something out', async () => {
    write({ ...TREE, 'base/kustomization.yaml': 'resources: [a.yaml]\nnamePrefix: x-' });
    await expect(ask('--sender flux @prod')).rejects.toThrow(
      /`namePrefix` of `..\/base.*Neither kustomize nor kubectl/,
    );
  });

  test('alone, shows its patches over its tree', async () => {
    write({
      ...TREE,
      'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: ./p.yaml}]',
      'prod/p.yaml': map('a', 'b'),
    });
    expect(await ask('@prod')).toMatchObject({ sender: 'kustomize', fates: ['a update'], findings: [] });
  });

  test.each([
    ['kustomize', 'build'],
    ['kubectl', 'kustomize'],
  ])('goes through %s with no plug-ins', async (program, verb) => {
    write({ '-x;y/kustomization.yaml': 'resources: []' });
    standIn(program, `echo '${map('built')}'`);
    expect((await ask('--sender apply @-x;y')).fates).toEqual(['built create']);
    expect(calls()).toEqual([`${verb} --enable-alpha-plugins=false --enable-helm=false @-x;y`]);
  });
});

describe('a chart', () => {
  const CHART = { 'chart/Chart.yaml': 'name: chart' };
  const helm = (version) =>
    standIn('helm', `if [ $1 = version ]; then echo ${version}; else echo '${map('built')}'; fi`);

  test.each([
    ['v3.19.0+g1', 'helm3'],
    ['v4.2.0', 'helm4'],
  ])('is sent by the Helm on the PATH: %s', async (version, sender) => {
    write(CHART);
    helm(version);
    expect(await ask('--release=-r -n prod --values @a,b.yaml --set=--x=y @chart')).toMatchObject({
      sender,
      fates: ['built create'],
    });
    expect(calls()[0]).toMatch(
      /^template .*--values="@a,b.yaml" --set=--x=y --namespace=prod .* -- -r @chart$/,
    );
  });

  test.each([
    ['@chart', /chart needs helm on the PATH/],
    ['--cluster @chart', /needs --release/],
    ['-f @chart -f @a.yaml', /must be all of Modified/],
  ])('%s is refused', async (line, message) => {
    write(CHART);
    await expect(ask(line)).rejects.toThrow(message);
  });

  test('whose dependency is not vendored says what to do', async () => {
    commit({
      'chart/Chart.yaml': 'dependencies: [{name: db, version: 1.0.0, repository: "oci://example.com"}]',
    });
    await expect(ask('--since main @chart')).rejects.toThrow(
      /needs db 1.0.0, which is not vendored.*helm dependency build/,
    );
  });
});

test.each([
  ['fail: bad hunter', 'db:\n  password: hunter\n', 'fail: bad (redacted)'],
  ['got aHVudGVyMg==', 'auth.token=hunter2', 'got (redacted)'],
  ['cannot unmarshal !!str `x7Qp9zL...` into int', 'a: b', 'cannot unmarshal !!str `(redacted)` into int'],
  ["unknown anchor 'x7Qp9zL' referenced", 'password: "*x7Qp9zL"', "unknown anchor '(redacted)' referenced"],
  ['invalid map key: map[interface {}]interface {}{"x":1}', 'a: b', 'invalid map key: (redacted)'],
  [
    'web/templates/a.yaml:3: nil pointer at <.Values.a>',
    'name: web\nimage: web',
    'web/templates/a.yaml:3: nil pointer at <.Values.a>',
  ],
])('the message `%s` keeps all but values', (message, text, expected) => {
  expect(withoutValues(message, [text])).toBe(expected);
});
