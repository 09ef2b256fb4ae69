import { expect, test } from 'vitest';
import { playground } from '../../inputs/playground.ts';
import { withExpiries } from './expiring.ts';

const changed = (given, change) => ({ ...playground(given), ...withExpiries(playground(given), change) });

test.each([
  ['helm3', 'flux', { replace: true, namespace: 'shop', release: 'web' }, { namespace: 'shop' }],
  ['helm3', 'merge-patch', { replace: true, release: 'web' }, { release: 'web' }],
  ['helm3', 'helm4', { takeOwnership: true, release: 'web' }, { takeOwnership: true, release: 'web' }],
  ['helm4', 'argocd', { serverSide: true }, {}],
  ['argocd', 'flux', { prune: true, settings: 'syncOptions: []' }, {}],
  ['apply', 'helm4', { force: true }, {}],
  ['apply', 'merge-patch', { force: true, manager: 'me' }, { force: true, manager: 'me' }],
])('from %s to %s, only the options that mean the same stay', (from, strategy, options, left) => {
  expect(changed({ strategy: from, options }, { strategy }).options).toEqual(left);
});

test.each([
  [{ name: 'web' }, null, { lock: true }],
  [{ name: 'web' }, '', { lock: true }],
  [{ name: 'web' }, 'a: 2', undefined],
  [{ name: 'web' }, '[]', { lock: true }],
  [undefined, null, undefined],
])('with the command %j and the patch %j, the options become %j', (command, patch, left) => {
  const options = { command, manager: 'ci', subresource: 'status', lock: true };
  expect(changed({ patch: 'a: 1', options }, { patch }).options).toEqual(left ?? options);
});

test.each([
  [{ modified: 'data: {a: "22"}' }, 'copy'],
  [{ tab: 'export' }, 'copy'],
  [{ modified: 'metadata: {labels: {a: b}}' }, null],
  [{ live: 'name: other' }, null],
  [{ chosen: 'ConfigMap other' }, null],
])('after %j, the reading is %s', (change, reading) => {
  const given = { live: 'name: menu', modified: 'data: {a: "2"}', reading: 'copy' };
  expect(changed(given, change).reading).toBe(reading);
});
