import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '../index.ts';
import { attempt, jsonEqual } from '../internal.ts';
import { configMap, SEEDED } from '../testing/objects.ts';
import { toJson } from '../value/to-json.ts';

const schema = engine.builtInSchema('v1', 'ConfigMap');

test('the exports are exactly those in the table of docs/engine.md', () => {
  const [table] = /^\| Job .*?\n\n/ms.exec(readFileSync('docs/engine.md', 'utf8'));
  // Options are in brackets.
  const documented = table.replaceAll(/\(.*?\)/g, '').match(/(?<=`)\w+(?=`)/g);
  expect(Object.keys(engine).toSorted()).toEqual(documented.toSorted());
});

test('any value is read as JSON.stringify writes it', () => {
  const values = fc.anything({
    withDate: true,
    withBoxedValues: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  });
  fc.assert(
    fc.property(values, (value) => {
      const [read, written] = [toJson({ value }), JSON.parse(JSON.stringify({ value }))];
      expect(jsonEqual(read, written)).toBe(true);
    }),
    SEEDED,
  );
});

test('JSON is not copied, and a bigint stays', () => {
  const document = { sizes: [2n ** 60n] };
  expect(toJson(document)).toBe(document);
  expect(toJson({ ...document, gone: undefined })).toStrictEqual(document);
});

test('a field that is undefined on both sides deletes nothing', () => {
  const [original, modified] = ['1', '2'].map((a) => configMap({ a }, { labels: undefined }));
  const live = configMap({ a: '1' }, { labels: { team: 'theirs' } });
  const patch = { data: { a: '2' } };
  expect(engine.createMergePatch(original, modified)).toStrictEqual(patch);
  expect(engine.createStrategicPatch(original, modified, schema)).toStrictEqual(patch);
  expect(engine.createThreeWayStrategicPatch(original, modified, live, schema)).toStrictEqual(patch);
  expect(engine.runCase({ strategy: 'merge-patch', original, modified, live }).request.body).toStrictEqual(
    patch,
  );
  const [result] = engine.runTimeline({
    live,
    steps: [{ action: 'merge-patch', manager: 'me', patch: modified }],
  });
  expect(result.object.metadata.labels).toEqual({ team: 'theirs' });
});

test('two dates differ as their texts do', () => {
  expect(engine.createJsonPatch({ at: new Date(0) }, { at: new Date(1000) })).toEqual([
    { op: 'replace', path: '/at', value: '1970-01-01T00:00:01.000Z' },
  ]);
});

test('a value that holds itself is refused at the nesting limit', () => {
  const loop = {};
  loop.self = loop;
  expect(attempt(() => engine.createMergePatch({}, loop)).code).toBe('limit-exceeded');
});

const step = { action: 'apply', manager: 'me', object: configMap({}) };

test.each([
  ['steps', () => engine.runTimeline({ live: configMap({}) })],
  ['timeline', () => engine.runTimeline()],
  ['steps[0].subresource', () => engine.runTimeline({ steps: [{ ...step, subresource: 'Status' }] })],
  ['steps[1].action', () => engine.runTimeline({ steps: [step, { ...step, action: 'patch' }] })],
  ['steps[0].patch', () => engine.runTimeline({ steps: [{ ...step, action: 'merge-patch' }] })],
  ['steps[0].force', () => engine.runTimeline({ steps: [{ ...step, force: 'false' }] })],
  ['crds', () => engine.runTimeline({ crds: {}, steps: [step] })],
  ['strategy', () => engine.runCase({ strategy: 'strategic', modified: configMap({}) })],
  ['schema', () => engine.createStrategicPatch({}, {}, engine.builtInSchema('v1', 'Configmap'))],
  ['modified', () => engine.createMergePatch({})],
  ['dialect', () => engine.applyJsonPatch({}, [], { dialect: 'k8s' })],
  ['manager', () => engine.applyFields({ object: null, managers: {} }, {}, schema)],
  ['patches[0]', () => engine.applyOverlay([], [null])],
  ['patches[0].target', () => engine.applyOverlay([], [{ patch: [], target: 'web' }])],
  ['format', () => engine.formatDocument({}, 'yml')],
  ['text', () => engine.parseDocuments(new Uint8Array())],
])('a wrong `%s` is a PatchError that names it', (name, call) => {
  expect(attempt(call)).toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining(`\`${name}\``),
  });
});
