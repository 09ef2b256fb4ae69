import { expect, test } from 'vitest';
import { matching, sharedPrefix } from './object-names.ts';

test.each([
  [['shop-front-web', 'shop-front-worker', 'shop-front-db'], 'shop-front-'],
  [['shop-front', 'shop-front-a', 'shop-front-b', 'shop-front-c', 'other'], 'shop-front-'],
  [['shop-front-db-0', 'shop-front-db-1', 'shop-front-db-2', 'shop-front-a', 'shop-front-b'], 'shop-front-'],
  [['system:controller:a', 'system:controller:b', 'system:controller:c'], 'system:controller:'],
  [['shop-front-web', 'shop-front-db'], ''],
  [['web-a', 'web-b', 'web-c'], ''],
  [['prometheus', 'prometheus', 'prometheus'], ''],
  [[], ''],
])('beside a long name, %j share %j', (names, prefix) =>
  expect(sharedPrefix([...names, 'x'.repeat(25)])).toBe(prefix),
);

test('names that fit are left whole', () =>
  expect(sharedPrefix(['shop-front-web', 'shop-front-worker', 'shop-front-db'])).toBe(''));

const OBJECTS = [
  { kind: 'Deployment', name: 'web', fate: 'updated', remarks: 'restarts pods' },
  { kind: 'Service', name: 'web', namespace: 'shop', fate: 'refused', remarks: '' },
];

test.each([
  ['', ['Deployment', 'Service']],
  [' WEB  restarts ', ['Deployment']],
  ['service/web', ['Service']],
  ['shop refused', ['Service']],
  ['.*', []],
])('the filter %j leaves %j', (filter, kinds) =>
  expect(matching(OBJECTS, filter).map(({ kind }) => kind)).toEqual(kinds),
);
