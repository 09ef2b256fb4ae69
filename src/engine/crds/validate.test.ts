import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

const NAMED = { apiVersion: 'example.com/v1', kind: 'Box', metadata: { name: 'box' } };

function crdWith(properties) {
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    schema: { openAPIV3Schema: { type: 'object', properties } },
  };
  return {
    kind: 'CustomResourceDefinition',
    spec: { group: 'example.com', names: { kind: 'Box' }, versions: [version] },
  };
}

const patched = (properties, live, patch) =>
  runTimeline({
    crds: [crdWith(properties)],
    live: { ...NAMED, ...live },
    steps: [{ action: 'merge-patch', manager: 'ci', patch }],
  })[0];

const ruled = (rule, schema = { type: 'string' }) => ({ ...schema, 'x-kubernetes-validations': [{ rule }] });
const NUMBERS = { type: 'array', items: { type: 'integer' } };

test('a stored value that is invalid may stay, and a broken rule then only warns', () => {
  const properties = {
    short: { type: 'string', maxLength: 1 },
    word: ruled("self != 'bad'"),
    other: { type: 'string' },
  };
  const live = { short: 'long', word: 'bad' };
  expect(patched(properties, live, { other: 'x' })).toMatchObject({
    code: 200,
    warnings: [expect.stringContaining('failed rule')],
    unchecked: [],
  });
  expect(patched(properties, live, { short: 'longer' }).invalid).toContain('short');
});

test("a failed rule's fault has its text and the real place of a map's value", () => {
  const labels = { type: 'object', additionalProperties: ruled('size(self) > 1') };
  const { invalid, faults } = patched({ labels }, {}, { labels: { 'a.b': 'x' } });
  expect(invalid).toEqual(['labels[a.b]']);
  expect(faults).toMatchObject([{ rule: 'size(self) > 1', address: ['labels', 'a.b'] }]);
});

test.each([
  ['keyword', { type: 'string', const: 'a' }, '`const`'],
  ['keyword of the wrong form', { type: 'string', maxLength: 'two' }, '`maxLength`'],
  ['format', { type: 'string', format: 'colour' }, '`colour`'],
  ['function', ruled('self.isColour()'), '`isColour(string)`'],
  ['syntax', ruled('google.protobuf.Duration{seconds: 1} > duration(self)'), 'syntax'],
  ['pattern', { type: 'string', pattern: '(?=a)' }, 'no RE2'],
  ['branch', { type: 'string', not: { format: 'colour' } }, '`colour`'],
])('an unknown %s is unchecked where the value changes, and only there', (_, field, reason) => {
  const properties = { field, other: { type: 'string' } };
  expect(patched(properties, { field: 'a' }, { field: 'b' })).toMatchObject({
    code: 200,
    unchecked: [{ reason: expect.stringContaining(reason), address: ['field'] }],
  });
  expect(patched(properties, { field: 'a' }, { other: 'b' })).toMatchObject({ code: 200, unchecked: [] });
});

test.each([
  [
    'nested loops',
    ruled('self.all(a, self.all(b, self.all(c, a + b + c >= 0)))', NUMBERS),
    Array.from({ length: 2000 }, () => 1),
  ],
  ['a doubling text', ruled(`size([self]${'.map(x, x + x)'.repeat(60)}[0]) > 0`), 'ab'],
  ['a doubling list', ruled(`size([self]${'.map(x, [x, x])'.repeat(60)}.flatten(99)) > 0`), 'ab'],
  ['a huge range', ruled('size(lists.range(9000000000)) > 0'), 'ab'],
  ['a huge pattern', { type: 'string', pattern: `(${'abc'.repeat(500)}){1000}` }, 'ab'],
])('%s cannot hang the engine', (_, field, value) => {
  const { code, unchecked } = patched({ field }, {}, { field: value });
  expect([code, unchecked]).toMatchObject([200, [{ reason: expect.stringMatching(/too (long|large)/) }]]);
});

test('a pattern that would backtrack for ever is decided', () => {
  expect(
    patched({ field: { type: 'string', pattern: '^(a+)+$' } }, {}, { field: `${'a'.repeat(5000)}!` }).code,
  ).toBe(422);
});

test('without its CRD, a write that changes something is unchecked', () => {
  const steps = [{ size: 1 }, { size: 1 }].map((patch) => ({ action: 'merge-patch', manager: 'ci', patch }));
  expect(runTimeline({ live: NAMED, steps }).map(({ unchecked }) => unchecked.length)).toEqual([1, 0]);
});
