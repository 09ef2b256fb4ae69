import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFields, schemaFromOpenApi } from '../index.ts';
import { frozen, SEEDED } from '../testing/objects.ts';

const text = { type: 'string' };
const SCHEMA = schemaFromOpenApi({
  type: 'object',
  properties: {
    items: {
      type: 'array',
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['name'],
      items: { type: 'object', properties: { name: text, value: text } },
    },
  },
});
const NOTHING = { object: null, managers: {} };
const configurationOf = (...names) =>
  fc
    .uniqueArray(fc.record({ name: fc.constantFrom(...names), value: fc.constantFrom('x', 'y') }), {
      minLength: 1,
      selector: (item) => item.name,
    })
    .map((items) => frozen(JSON.parse(JSON.stringify({ items }))));
const apply = (owned, configuration, manager, force = false) =>
  applyFields(owned, configuration, SCHEMA, { manager, force });

test('one manager that applies a and then b leaves b', () => {
  const configuration = configurationOf('a', 'b', 'c', 'd');
  fc.assert(
    fc.property(
      configuration,
      configuration,
      (a, b) => void expect(apply(apply(NOTHING, a, 'me'), b, 'me').object).toEqual(b),
    ),
    SEEDED,
  );
});

test('another manager’s items outlast any two applies', () => {
  const mine = configurationOf('a', 'b');
  fc.assert(
    fc.property(configurationOf('c', 'd'), mine, mine, (theirs, a, b) => {
      const { items } = apply(apply(apply(NOTHING, theirs, 'them'), a, 'me'), b, 'me').object;
      expect(items.filter(({ name }) => name >= 'c')).toEqual(theirs.items);
    }),
    SEEDED,
  );
});

test('another value for an owned field conflicts, unless forced', () => {
  const theirs = apply(NOTHING, { items: [{ name: 'a', value: 'x' }] }, 'them');
  const mine = { items: [{ name: 'a', value: 'y' }] };
  expect(() => apply(theirs, mine, 'me')).toThrow(
    expect.objectContaining({
      conflicts: [expect.objectContaining({ manager: 'them', field: '.items[name="a"].value' })],
    }),
  );
  expect(apply(theirs, mine, 'me', true).object).toEqual(mine);
});
