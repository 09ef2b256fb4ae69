import { expect, test } from 'vitest';
import { edited, withoutLeftovers } from './editing.ts';
import { OPENING } from './examples.ts';

const POD = 'apiVersion: v1\nkind: Pod\n';

test('an example’s Mutated and Go types go when a Raw of another kind is pasted', () => {
  expect(withoutLeftovers(OPENING, POD)).toEqual({ goTypes: '', mutated: null, behind: [] });
  expect(withoutLeftovers(OPENING, '{"kind": "Queue"}')).toEqual({ mutated: null, behind: [] });
});

test('a typed Mutated is kept, and is behind until it is edited again', () => {
  const own = { ...OPENING, goTypes: 'type Pod struct{}', mutated: POD };
  const later = { ...own, ...edited(own, 'raw', POD), ...withoutLeftovers(own, POD) };
  expect(later).toEqual({ ...own, raw: POD, behind: ['mutated'] });
  expect(edited(later, 'crd', 'a').behind).toEqual(['mutated']);
  expect(edited(later, 'mutated', 'a').behind).toEqual([]);
});
