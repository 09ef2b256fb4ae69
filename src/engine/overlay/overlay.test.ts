import { describe, expect, test } from 'vitest';
import { applyOverlay, formatAddress, parseDocuments } from '../index.ts';
import { isKustomization, readKustomization } from '../internal.ts';
import { app, configMap, deployment, frozen, object } from '../testing/objects.ts';

function overlay(resource, patch, target) {
  const problems = [];
  const trace = ({ problem, address }) => problems.push(`${problem} ${formatAddress(address.slice(-2))}`);
  const { apiVersion, kind, metadata } = resource;
  const named = Array.isArray(patch)
    ? patch
    : { apiVersion, kind, ...patch, metadata: { name: metadata.name, ...patch.metadata } };
  const [result] = applyOverlay(frozen([resource]), frozen([{ patch: named, target }]), { trace });
  return { result, problems };
}

function patchContainer(own, theirs) {
  const { result, problems } = overlay(deployment({ containers: [app(own)] }), {
    spec: { template: { spec: { containers: [{ name: 'app', ...theirs }] } } },
  });
  return { ...result.spec.template.spec.containers[0], problems };
}

const variable = (name, value = 'old') => ({ name, value });

describe('a merged list', () => {
  test("starts with the patch's items, and reports nothing", () => {
    expect(
      patchContainer(
        { env: [variable('A'), variable('B'), variable('C')] },
        { env: [variable('C', 'new'), { name: 'B', $patch: 'delete' }] },
      ),
    ).toMatchObject({
      env: [variable('C', 'new'), variable('A')],
      problems: [],
    });
  });

  test('is emptied by an item without its key', () => {
    expect(patchContainer({ env: [variable('A')] }, { env: [{ value: 'new' }] })).toMatchObject({
      env: [],
      problems: ['list-emptied [name=app].env'],
    });
  });

  test('ignores a port whose protocol is spelled on one side only', () => {
    const ports = [{ containerPort: 80, protocol: 'TCP' }];
    expect(patchContainer({ ports }, { ports: [{ containerPort: 80, name: 'web' }] })).toMatchObject({
      ports,
      problems: ['item-ignored ports[containerPort=80]'],
    });
  });

  test('ignores an item that asks to be replaced', () => {
    expect(
      patchContainer({ env: [variable('A')] }, { env: [{ ...variable('A', 'new'), $patch: 'replace' }] }),
    ).toMatchObject({
      env: [variable('A')],
      problems: ['item-ignored env[name=A]'],
    });
  });

  test('keeps the last of two items with one key, though the patch never names it', () => {
    expect(patchContainer({ env: [variable('A'), variable('A', 'later')] }, {})).toMatchObject({
      env: [variable('A', 'later')],
      problems: ['duplicate-dropped env[name=A]'],
    });
  });
});

test('a kind that is newer than its schemas has its lists replaced, directives and all', () => {
  const scaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', {}, { finalizers: ['a/b'] });
  const { result, problems } = overlay(scaler, { metadata: { finalizers: [{ $patch: 'replace' }] } });
  expect(result.metadata.finalizers).toEqual([{ $patch: 'replace' }]);
  expect(problems).toEqual(['list-replaced metadata.finalizers', 'directive-left [0].$patch']);
});

test('a null label is removed with no target, and becomes text with one', () => {
  const [resource, patch] = [configMap({}, { labels: { a: 'b' } }), { metadata: { labels: { a: null } } }];
  expect(overlay(resource, patch).result.metadata.labels).toEqual({});
  expect(overlay(resource, patch, { kind: 'ConfigMap' })).toMatchObject({
    result: { metadata: { labels: { a: 'null' } } },
    problems: ['null-as-text labels.a'],
  });
});

test.each([
  [{ kind: 'Config' }, false],
  [{ kind: 'Config.*', namespace: 'default' }, true],
  [{ labelSelector: 'tier in (web, db),!canary' }, true],
  [{ labelSelector: 'tier!=web' }, false],
])('the target %j matches: %s', (target, matches) => {
  const { result, problems } = overlay(
    configMap({}, { labels: { tier: 'web' } }),
    [{ op: 'replace', path: '/data/a', value: 'b' }],
    target,
  );
  expect([result.data, problems]).toEqual(matches ? [{ a: 'b' }, []] : [{}, ['no-match the document']]);
});

test('a patch that fails the build is named, with the resource that it nearly matches', () => {
  expect(() => overlay(configMap({}, { namespace: 'shop' }), {})).toThrow(
    /^Patch 1 fails the build.*There is ConfigMap .* in `shop`/,
  );
});

describe('a kustomization', () => {
  const read = (text, lookUp) => readKustomization(parseDocuments(text)[0], lookUp);

  test('gives its patches in the order in which they run, and names what is not run', () => {
    const text = `
namePrefix: dev-
resources: [base]
patches:
  - path: there.yaml
  - path: gone.yaml
  - target: {kind: ConfigMap}
    patch: |
      data:
        file: |
          line
patchesStrategicMerge: [there.yaml]`;
    expect(read(text, (path) => (path === 'there.yaml' ? [{ kind: 'A' }] : undefined))).toMatchObject({
      resources: [{ path: 'base' }],
      notRun: ['namePrefix'],
      missing: [{ file: 'gone.yaml', entry: ['patches', 1] }],
      patches: [
        { entry: ['patchesStrategicMerge', 0] },
        { entry: ['patches', 0] },
        { patch: { data: { file: 'line' } }, target: { kind: 'ConfigMap' } },
      ],
    });
  });

  test.each([
    ['patches: [{patch: {a: b}}]', '`patches[0].patch` must be text'],
    ['patches: [file.yaml]', '`patches[0]` must be an object'],
    ['patches: [{path: a, target: {labels: b}}]', '`patches[0].target.labels` is no field'],
  ])('%s is refused at its place', (text, message) => expect(() => read(text)).toThrow(message));

  test("is not mistaken for Flux's kind of that name", () => {
    expect(isKustomization({ patches: [] })).toBe(true);
    expect(isKustomization(object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization'))).toBe(false);
  });
});

describe("a target's field", () => {
  const patch = [{ op: 'add', path: '/data/b', value: 'two' }];

  test.each([{ labelSelector: { app: 'web' } }, { annotationSelector: ['a'] }, { name: 12 }])(
    'is refused unless it is text: %j',
    (target) => {
      const refusal = expect.objectContaining({
        code: 'invalid-input',
        message: expect.stringContaining('must be text'),
      });
      expect(() => overlay(configMap({}), patch, target)).toThrow(refusal);
      expect(() => readKustomization({ patches: [{ patch: JSON.stringify(patch), target }] })).toThrow(
        refusal,
      );
    },
  );

  test('selects everything if it is null', () => {
    expect(overlay(configMap({ a: 'one' }), patch, { labelSelector: null }).result.data).toEqual({
      a: 'one',
      b: 'two',
    });
  });
});
