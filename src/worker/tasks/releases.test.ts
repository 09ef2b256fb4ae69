import { expect, test } from 'vitest';
import { exportCase } from '../../engine/internal.ts';
import { app, deployment, object } from '../../engine/testing/objects.ts';
import { joinFiles } from '../../inputs/joining.ts';
import { playground } from '../../inputs/playground.ts';
import { analyseCase } from '../../report/case.ts';
import { cache } from '../cache.ts';
import { share } from './export.ts';
import { applyFix, compare, explain } from './findings.ts';
import { compute } from './playground.ts';

const map = (name, value = 'a') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  key: ${value}\n`;
const stream = (...documents) => documents.join('---\n');
const EMPTY_LIST = 'apiVersion: v1\nitems: []\nkind: List\n';
const fates = (inputs) => compute(inputs).release.objects.map(({ name, fate }) => `${name} ${fate}`);

const RELEASE = playground({
  strategy: 'helm3',
  original: stream(map('same'), map('edited'), map('gone')),
  modified: stream(map('new'), map('same'), map('edited', 'b')),
});

test('objects are paired in any order, and the worst is on screen', () => {
  expect(fates(RELEASE)).toEqual(['gone deleted', 'edited updated', 'new created', 'same unchanged']);
  expect(compute(RELEASE).release.chosen).toBe('/ConfigMap/default/gone');
});

test('the chosen object has its patch, and its first line in each pane', () => {
  const { run, release } = compute({ ...RELEASE, chosen: 'ConfigMap edited' });
  expect(run.patch.text).toContain('key: b');
  expect(release.lines).toEqual({
    original: { line: 8, nameLine: 11 },
    modified: { line: 15, nameLine: 18 },
  });
});

test('a pane that lacks the chosen object is named, unless it is empty', () => {
  expect(compute({ ...RELEASE, chosen: 'ConfigMap new' }).release.lacking).toEqual(['original']);
  expect(compute({ ...RELEASE, chosen: 'ConfigMap gone' }).release.lacking).toEqual(['modified']);
});

test('the choice follows a name that is being typed, and else falls to the worst', () => {
  const chosenFor = (name) => compute({ ...RELEASE, chosen: `/ConfigMap/default/${name}` }).release.chosen;
  expect(chosenFor('ne')).toBe('/ConfigMap/default/new');
  expect(chosenFor('unrelated')).toBe('/ConfigMap/default/gone');
});

test('a patch of your own is for the chosen object alone', () => {
  const inputs = { ...RELEASE, chosen: 'ConfigMap same', patch: 'data: {key: c}' };
  expect(fates(inputs)).toEqual(['gone deleted', 'same updated', 'edited updated', 'new created']);
});

test('it stays with that object when another is chosen', () => {
  const patchTarget = { key: '/ConfigMap/default/same' };
  const inputs = { ...RELEASE, chosen: 'ConfigMap edited', patch: 'data: {key: c}', patchTarget };
  expect(fates(inputs)).toEqual(['gone deleted', 'same updated', 'edited updated', 'new created']);
  expect(compute(inputs).run.patch.text).toContain('key: b');
});

test('a refusal of it holds back what the sender would not reach', () => {
  const inputs = { ...RELEASE, chosen: 'ConfigMap same', patch: 'data: {no spaces: c}' };
  expect(fates(inputs)).toEqual(['same refused', 'gone not reached', 'edited updated', 'new created']);
  expect(compute(inputs).release.failure).toBe('1 of 4 refused');
});

test('a fix that sends a patch leaves the sender as it is', () => {
  const live = stream(map('a'), `${map('b')}  stray: x\n`);
  const screen = playground({
    strategy: 'kubectl-apply',
    modified: stream(map('a'), map('b')),
    live,
    chosen: 'ConfigMap b',
  });
  const change = { strategy: 'json-patch', patch: [{ op: 'remove', path: '/data/stray' }] };
  const fixed = playground({ ...screen, ...applyFix({ screen, change }) });
  expect(fixed.strategy).toBe('kubectl-apply');
  expect(compute(fixed).run.result.afterText).not.toContain('stray');
  expect(compute({ ...fixed, chosen: 'ConfigMap a' }).run.patch.text).toContain('last-applied');
});

test('what takes several objects to see is among the findings of one', () => {
  const screen = playground({ strategy: 'kubectl-apply', modified: stream(map('a'), map('a', 'b')) });
  expect(explain(screen).findings.map(({ code }) => code)).toContain('sent-twice');
});

test('the namespace option places a fragment too', () => {
  const options = { namespace: 'shop', kind: { apiVersion: 'v1', kind: 'ConfigMap' } };
  const inputs = playground({ strategy: 'apply', modified: 'data: {a: b}', options });
  expect(compute(inputs).run.result.afterText).toContain('namespace: shop');
});

test('an empty List as Live says that nothing is there', () => {
  const one = playground({
    strategy: 'kubectl-apply',
    original: map('a'),
    modified: map('a'),
    live: EMPTY_LIST,
  });
  expect(compute(one)).toMatchObject({ release: undefined, run: { verdict: { code: 201 } } });
  expect(fates({ ...one, modified: stream(map('a'), map('b')) })).toEqual(['a created', 'b created']);
});

test('the namespace option places a single object under any sender', () => {
  const inputs = playground({ strategy: 'apply', modified: map('a'), options: { namespace: 'shop' } });
  expect(compute(inputs).run.result.afterText).toContain('namespace: shop');
});

test('a document that cannot be paired is an error at its line', () => {
  const { problems } = compute({ ...RELEASE, modified: stream(map('a'), 'replicas: 3\n') });
  expect(problems.modified).toMatchObject({ code: 'not-a-manifest', range: { line: 8 } });
});

test('work from before there were releases opens on the documents that it picked', () => {
  const picking = (original, modified) => ({
    ...RELEASE,
    chosen: undefined,
    picks: { original, modified, live: 0 },
  });
  expect(compute(picking(0, 1)).release.chosen).toBe('/ConfigMap/default/same');
  const unlike = compute(picking(0, 0));
  expect(unlike.release).toBeUndefined();
  expect(unlike.documents.modified.labels).toHaveLength(3);
});

test('a fix edits the chosen document, and adds no namespace to it', () => {
  const modified = stream(map('a'), `# second\n${map('b').replace('\ndata:', '\ndta:')}`);
  const screen = playground({ strategy: 'kubectl-apply', modified });
  const { change } = explain(screen)
    .findings.flatMap(({ fixes }) => fixes)
    .find((fix) => fix.change.modified);
  expect(applyFix({ screen, change })).toMatchObject({
    modified: stream(map('a'), `# second\n${map('b')}`),
    chosen: '/ConfigMap/default/b',
  });
});

test('Compare is about the chosen object, and takes in its tool', () => {
  const { rows } = compare({ ...RELEASE, chosen: 'ConfigMap edited' });
  expect(rows.filter((row) => row.ran).map(({ strategy }) => strategy)).toEqual(
    expect.arrayContaining(['apply', 'helm3']),
  );
});

test('a kustomization finds the files that were dropped with it', () => {
  const modified = joinFiles([
    { name: 'prod/a.yaml', text: map('any', 'for-two') },
    { name: 'prod/b.yaml', text: map('any', 'for-one') },
    {
      name: 'prod/kustomization.yaml',
      text: 'kind: Kustomization\napiVersion: kustomize.config.k8s.io/v1beta1\npatches:\n- {path: b.yaml, target: {name: one}}\n- {path: ./a.yaml, target: {name: two}}\n',
    },
  ]);
  const inputs = playground({ strategy: 'kustomize', original: stream(map('one'), map('two')), modified });
  expect(compute({ ...inputs, chosen: 'ConfigMap one' }).run.result.afterText).toContain('for-one');
});

test('a shared release hides its Secrets, and keeps its object and its fates', () => {
  const secret = (value) =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData:\n  word: ${value}\n`;
  const inputs = {
    ...RELEASE,
    original: stream(RELEASE.original, secret('hunter-one')),
    modified: stream(RELEASE.modified, secret('hunter-two')),
    chosen: '/Secret/default/login',
  };
  const { scene, verdicts } = share({
    screen: { view: 'playground', inputs },
    hiding: { secrets: true, credentials: true },
  });
  expect(JSON.stringify(scene)).not.toContain('hunter');
  expect([verdicts, scene.inputs.chosen, fates(scene.inputs)]).toEqual([
    undefined,
    inputs.chosen,
    fates(inputs),
  ]);
});

test.each(['helm4', 'argocd', 'flux'])(
  'under %s, no export has a made-up name of the release',
  (strategy) => {
    const curlOf = (options) => {
      const { run } = analyseCase(cache, { ...RELEASE, strategy, options, chosen: 'ConfigMap new' }).ran;
      return exportCase(run).find(({ id }) => id === 'curl');
    };
    expect(curlOf({ namespace: 'shop' }).unavailable).toContain('Give that name in Options');
    expect(curlOf({ namespace: 'shop', release: 'bistro' }).text).toContain('bistro');
  },
);

test('a template that replaces no pod yet is no restart', () => {
  const set = (image) =>
    JSON.stringify(
      object('apps/v1', 'StatefulSet', {
        spec: { ...deployment({ containers: [app({ image })] }).spec, updateStrategy: { type: 'OnDelete' } },
      }),
    );
  const [original, modified] = ['web:1', 'web:2'].map((image) => stream(map('same'), `${set(image)}\n`));
  expect(compute({ ...RELEASE, original, modified }).release.totals).toBe(
    '2 objects: 1 updated, 1 unchanged',
  );
});
