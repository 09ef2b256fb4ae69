import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyStrategicPatch,
  builtInSchema,
  createStrategicPatch,
  createThreeWayStrategicPatch,
} from '../index.ts';
import { frozen, node, SEEDED } from '../testing/objects.ts';

const POD = builtInSchema('v1', 'Pod');
const NODE = builtInSchema('v1', 'Node');
const name = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const plain = (arbitrary) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));
const named = (fields) =>
  fc.uniqueArray(fc.record({ name, ...fields }, { requiredKeys: ['name'] }), {
    minLength: 1,
    selector: (item) => item.name,
  });
const pod = plain(
  fc.record({
    metadata: fc.record(
      {
        finalizers: fc.uniqueArray(name, { minLength: 1 }),
        labels: fc.dictionary(name, name, { minKeys: 1 }),
      },
      { requiredKeys: [] },
    ),
    spec: fc.record(
      {
        containers: named({ image: name, args: fc.array(name), env: named({ value: name }) }),
        volumes: named({ emptyDir: fc.constant({}), secret: fc.record({ secretName: name }) }),
      },
      { requiredKeys: ['containers'] },
    ),
  }),
);

test('the patch for (a, b) turns a into b, order included', () => {
  fc.assert(
    fc.property(
      pod,
      pod,
      (a, b) =>
        void expect(
          applyStrategicPatch(frozen(a), frozen(createStrategicPatch(a, frozen(b), POD)), POD),
        ).toEqual(b),
    ),
    SEEDED,
  );
});

test('with nobody else writing, the three-way patch does too', () => {
  fc.assert(
    fc.property(
      pod,
      pod,
      (a, b) =>
        void expect(applyStrategicPatch(a, createThreeWayStrategicPatch(a, b, a, POD), POD)).toEqual(b),
    ),
    SEEDED,
  );
});

test('removing a finalizer leaves one that another writer added', () => {
  const patch = createStrategicPatch(node(['mine', 'old']), node(['old']), NODE);
  expect(patch).toEqual({
    metadata: { '$setElementOrder/finalizers': ['old'], '$deleteFromPrimitiveList/finalizers': ['mine'] },
  });
  expect(applyStrategicPatch(node(['mine', 'old', 'new']), patch, NODE)).toEqual(node(['old', 'new']));
});

test('without `overwrite`, a field that both sides changed is a conflict', () => {
  const [original, modified, live] = ['a', 'b', 'c'].map((nodeName) => ({ spec: { nodeName } }));
  expect(() => createThreeWayStrategicPatch(original, modified, live, POD, { overwrite: false })).toThrow(
    expect.objectContaining({ code: 'conflict' }),
  );
});
