import { expect, test } from 'vitest';
import { builtInKinds } from '../engine/internal.ts';
import { fittingStrategy } from './fitting-strategy.ts';

test('every built-in kind takes a strategic patch', () => {
  const others = builtInKinds().filter(
    ({ apiVersion }) => fittingStrategy([`apiVersion: ${apiVersion}`]) !== 'strategic-merge-patch',
  );
  expect(others).toEqual([]);
});

test.each([
  ['apiVersion: cert-manager.io/v1', 'merge-patch'],
  ['apiVersion: "gateway.networking.k8s.io/v1"', 'merge-patch'],
  ['{"apiVersion": "cert-manager.io/v1"}', 'merge-patch'],
  ['metadata:\n  ownerReferences:\n  - apiVersion: acme.io/v1\napiVersion: apps/v1', 'strategic-merge-patch'],
  ['a: 1', 'merge-patch'],
])('%j gets %s', (text, strategy) => expect(fittingStrategy(['', text])).toBe(strategy));
