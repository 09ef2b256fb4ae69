import fc from 'fast-check';
import peer from 'fast-json-patch';
import { expect, test } from 'vitest';
import { applyJsonPatch, createJsonPatch } from '../index.ts';
import { jsonEqual } from '../internal.ts';
import { documents, frozen, SEEDED } from '../testing/objects.ts';

test.each([undefined, 'by-position'])(
  'the patch for (a, b) turns a into b, and changes neither (lists: %s)',
  (lists) => {
    const { value } = documents();
    fc.assert(
      fc.property(value, value, (a, b) =>
        jsonEqual(applyJsonPatch(frozen(a), frozen(createJsonPatch(a, frozen(b), { lists }))), b),
      ),
      SEEDED,
    );
  },
);

test('another library reads our patches alike', () => {
  const lists = fc.record({
    items: fc.array(fc.oneof(fc.nat(4), fc.record({ name: fc.nat(3), size: fc.nat(2) }))),
  });
  fc.assert(
    fc.property(lists, lists, (a, b) =>
      jsonEqual(peer.applyPatch(a, createJsonPatch(a, b), true, false).newDocument, b),
    ),
    SEEDED,
  );
});

test('an insertion at the head of a long list is one operation', () => {
  const list = Array.from({ length: 10_000 }, (_, name) => ({ name }));
  expect(createJsonPatch(list, [{ name: 'new' }, ...list])).toEqual([
    { op: 'add', path: '/0', value: { name: 'new' } },
  ]);
});

test('only Kubernetes lets `replace` add a missing key', () => {
  const patch = [{ op: 'replace', path: '/a', value: 1 }];
  expect(applyJsonPatch({}, patch, { dialect: 'kubernetes' })).toEqual({ a: 1 });
  expect(() => applyJsonPatch({}, patch)).toThrow(expect.objectContaining({ code: 'missing-path' }));
});
