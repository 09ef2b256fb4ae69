import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_PARTS, formatDocument, parseDocuments, readSource } from '../engine/internal.ts';
import { app, deployment, podPatch, SEEDED } from '../engine/testing/objects.ts';
import { playground } from '../inputs/playground.ts';
import { createReportCache } from './cache.ts';
import { analyseCase } from './case.ts';

const cache = createReportCache(ALL_PARTS);
const FORMAT = fc.constantFrom('yaml', 'json');
const MERGED = new Set(['containers', 'ports', 'env', 'volumes']);

/** Read from the patch alone: the keys that are directives, and the nulls that are merged. */
function directivesIn(value, isStrategic, path = [], isMerged = true) {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) {
    const merges = isMerged && MERGED.has(path.at(-1)) && !value.some((item) => item?.$patch === 'replace');
    return isStrategic ? value.flatMap((item, at) => directivesIn(item, true, [...path, at], merges)) : [];
  }
  const merges = isMerged && !(isStrategic && value.$patch === 'replace');
  return Object.entries(value).flatMap(([key, child]) => {
    const isDirective = isStrategic && /^\$(patch$|retainKeys$|setElementOrder|deleteFrom)/.test(key);
    if (isDirective) return [`${key.split('/')[0]} ${[...path, key].join('.')}`];
    if (child === null) return merges ? [`null ${[...path, key].join('.')}`] : [];
    return directivesIn(child, isStrategic, [...path, key], merges);
  });
}

function expectExactMarks(inputs) {
  const patch = analyseCase(cache, playground(inputs)).ran?.shown.patch;
  fc.pre(patch !== undefined);
  const text = inputs.patch ?? patch.text;
  const [source] = readSource(text);
  const marked = patch.marks.directives.map(({ kind, range: { line, column, endColumn } }) => {
    expect(text.split('\n')[line - 1].slice(column - 1, endColumn - 1)).toContain(kind);
    return `${kind} ${source.pathAt(line, column).join('.')}`;
  });
  const wanted = directivesIn(parseDocuments(text)[0], inputs.strategy !== 'merge-patch');
  expect(marked.toSorted()).toEqual(wanted.toSorted());
}

const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const listOf = (...items) => fc.shuffledSubarray(items);

test('each directive of a generated patch is marked, and nothing else', () => {
  const container = (name) =>
    some({
      ports: listOf({ containerPort: 1 }, { containerPort: 2, name: 'b' }, { containerPort: 3 }),
      env: listOf({ name: 'A', value: 'null' }, { name: 'B', value: '$patch' }),
      workingDir: fc.constant('$retainKeys: null'),
    }).map((rest) => app({ name, ...rest }));
  const object = fc
    .tuple(
      fc.tuple(container('a'), container('b')).chain((both) => fc.shuffledSubarray(both, { minLength: 1 })),
      some({ volumes: fc.constantFrom([{ name: 'v', emptyDir: {} }], [{ name: 'v', secret: {} }]) }),
      some({ finalizers: listOf('a/a', 'a/b', 'a/c') }),
    )
    .map(([containers, pod, metadata]) => JSON.stringify(deployment({ containers, ...pod }, {}, metadata)));
  const strategy = fc.constantFrom('strategic-merge-patch', 'kubectl-apply', 'merge-patch');
  fc.assert(
    fc.property(
      fc.record({ original: object, modified: object, strategy, format: FORMAT }),
      expectExactMarks,
    ),
    { ...SEEDED, numRuns: 150 },
  );
});

test('each directive of a typed patch is marked, well formed or not, and nothing else', () => {
  const marker = fc.constantFrom('delete', 'replace', 'other');
  const port = some({ containerPort: fc.constantFrom(1, 2), name: fc.constant(null), $patch: marker });
  const container = some({
    name: fc.constantFrom('app', 'new'),
    image: fc.constantFrom(null, 'null'),
    ports: fc.array(port, { maxLength: 2 }),
    '$setElementOrder/ports': fc.constantFrom([{ containerPort: 1 }], [], 1),
    '$deleteFromPrimitiveList/args': fc.constant(['$patch']),
    $retainKeys: fc.constant(['name']),
    $patch: marker,
    $other: fc.constant(1),
  });
  const pod = some({
    '$setElementOrder/containers': listOf({ name: 'app', ports: [] }, { name: 'new' }),
    containers: fc.array(container, { maxLength: 3 }),
    tolerations: fc.constant([{ key: 'a', value: null }]),
    nodeSelector: fc.constantFrom(null, { a: null }, { a: null, $patch: 'replace' }),
  });
  const live = JSON.stringify(deployment({ containers: [app({ ports: [{ containerPort: 1 }] })] }));
  fc.assert(
    fc.property(
      pod,
      FORMAT,
      fc.constantFrom('strategic-merge-patch', 'merge-patch'),
      (spec, format, strategy) =>
        expectExactMarks({ live, strategy, patch: formatDocument(podPatch(spec), format) }),
    ),
    SEEDED,
  );
});
