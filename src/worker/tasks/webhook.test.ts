import { expect, test } from 'vitest';
import { GADGET } from '../../engine/testing/webhooks.ts';
import { webhook } from '../../inputs/webhook.ts';
import { compute } from './webhook.ts';

const raw = 'apiVersion: example.com/v1\nkind: Queue\nmetadata: {name: a}\n';
const reviewOf = (inputs) => compute(webhook(inputs)).review;

test('a CRD of another kind says nothing about this one’s status', () => {
  const review = reviewOf({ raw, crd: JSON.stringify(GADGET), toStatus: true });
  expect(review).toMatchObject({ origin: 'schemaless', hasStatus: true });
});

test('a long value shows that it was cut', () => {
  const { approaches } = reviewOf({ raw, mutated: `${raw}spec: ${'x'.repeat(200)}` });
  expect(approaches[0].operations[0].value).toMatch(/^"x{119}…$/);
});

test('with no Go types a custom kind is unchecked, and a built-in kind is decoded', () => {
  expect(reviewOf({ raw }).isWhole).toBe(false);
  const { isWhole, approaches } = reviewOf({ raw: 'apiVersion: v1\nkind: Namespace\nmetadata: {name: a}' });
  expect([isWhole, approaches[0].operations.map(({ path }) => path)]).toEqual([true, ['/spec', '/status']]);
});
