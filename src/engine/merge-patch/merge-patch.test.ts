import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMergePatch, createMergePatch, createThreeWayMergePatch } from '../index.ts';
import { jsonEqual } from '../internal.ts';
import { documents, frozen, SEEDED } from '../testing/objects.ts';

test('the patch for (a, b) turns a into b, where b has no null', () => {
  fc.assert(
    fc.property(documents().object, documents({ nulls: false }).object, (a, b) =>
      jsonEqual(applyMergePatch(frozen(a), frozen(createMergePatch(a, frozen(b)))), b),
    ),
    SEEDED,
  );
});

test('a three-way patch removes what you dropped, sets back what you name, and leaves the rest', () => {
  expect(
    createThreeWayMergePatch({ kept: 1, dropped: 1 }, { kept: 1 }, { kept: 2, dropped: 1, theirs: 1 }),
  ).toEqual({ kept: 1, dropped: null });
});
