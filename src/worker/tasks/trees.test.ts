import { expect, test } from 'vitest';
import { joinFiles } from '../../inputs/joining.ts';
import { playground } from '../../inputs/playground.ts';
import { share } from './export.ts';
import { explain } from './findings.ts';
import { compute } from './playground.ts';

const map = (name, value = 'a') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {key: ${value}}\n`;
const FILES = {
  'base/kustomization.yaml': 'resources: [a.yaml]',
  'base/a.yaml': `# Source: chart/templates/a.yaml\n${map('a')}`,
  'dev/kustomization.yaml': 'resources: [../base, own.yaml]',
  'dev/own.yaml': map('own'),
  'extra/kustomization.yaml': 'kind: Component\nresources: [b.yaml]\npatches: [{path: p.yaml}]',
  'extra/b.yaml': map('b'),
  'extra/p.yaml': map('a', 'extra'),
  'prod/kustomization.yaml': 'resources: [../base]\ncomponents: [../extra]',
  'prod/unrelated.yaml': map('b', 'unrelated'),
};
const dropped = (changes, top = 'app') =>
  joinFiles(
    Object.entries({ ...FILES, ...changes }).map(([name, text]) => ({ name: `${top}/${name}`, text })),
  );
const on = (given) => playground({ strategy: 'kustomize', modified: dropped(), ...given });
const fates = (inputs) =>
  compute(inputs)
    .release.objects.map(({ name, change }) => `${name} ${change}`)
    .toSorted();

test('the overlays come before their bases, and a component is none', () => {
  expect(compute(on({})).tree).toEqual({ overlays: ['app/dev', 'app/prod', 'app/base'], overlay: 'app/dev' });
});

test.each([
  ['keeps its own resources', {}, ['a unchanged', 'own unchanged']],
  ['keeps them beside a pasted base', { original: map('pasted') }, ['own unchanged', 'pasted unchanged']],
  ['runs its components, and no unrelated file', { overlay: 'app/prod' }, ['a update', 'b unchanged']],
  ['is rendered, and then sent', { overlay: 'app/prod', strategy: 'apply' }, ['a create', 'b create']],
  [
    'is compared with the same overlay of another tree',
    {
      overlay: 'app/prod',
      strategy: 'kubectl-apply',
      original: dropped({ 'extra/b.yaml': map('b', 'old') }, 'old'),
    },
    ['a unchanged', 'b update'],
  ],
])('an overlay %s', (_, given, expected) => {
  expect(fates(on(given))).toEqual(expected);
});

test.each([
  ['kustomize', 'resources: [../dev]', /leads back to itself/],
  ['kustomize', 'resources: [../extra]', /`kind` must be `Kustomization`/],
  ['kustomize', 'resources: [a.yaml]\npatches: 3', /base\/kustomization.yaml.*must be a list/],
  ['apply', 'resources: [a.yaml]\nnamePrefix: x-', /does not run `namePrefix`/],
  ['apply', 'resources: [https://example.com/a.yaml]', /does not find `https/],
])('under %s, a base with `%s` is an error', (strategy, base, message) => {
  const { problems, tree } = compute(
    on({ strategy, modified: dropped({ 'base/kustomization.yaml': base }) }),
  );
  expect([problems.modified.message, tree.overlay]).toEqual([
    expect.stringMatching(message),
    expect.any(String),
  ]);
});

test('a field of a base that is not run is named', () => {
  const modified = dropped({ 'base/kustomization.yaml': 'resources: [a.yaml]\nnamePrefix: x-' });
  expect(explain(on({ modified })).findings).toMatchObject([
    { title: expect.stringMatching(/`namePrefix` of `..\/base/) },
  ]);
});

test('no fix puts a built object in the place of the tree', () => {
  const modified = dropped({ 'base/a.yaml': map('a').replace('\ndata', '\ndta') });
  const { findings } = explain(on({ strategy: 'kubectl-apply', overlay: 'app/base', modified }));
  expect(findings).not.toEqual([]);
  expect(findings.flatMap(({ fixes }) => fixes).filter(({ change }) => change.modified)).toEqual([]);
});

test('a shared tree hides its Secrets, and still builds', () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata: {name: b}\nstringData: {word: hunter-2x9} # hunter\n';
  const inputs = on({ overlay: 'app/prod', modified: dropped({ 'extra/b.yaml': secret }) });
  const { scene } = share({
    screen: { view: 'playground', inputs },
    hiding: { secrets: true, credentials: true },
  });
  expect(JSON.stringify(scene)).not.toContain('hunter');
  expect(fates(scene.inputs)).toEqual(['a update', 'b unchanged']);
});
