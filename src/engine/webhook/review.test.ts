import { expect, test } from 'vitest';
import { reviewWebhook } from '../index.ts';
import { readAdmission } from '../internal.ts';
import { gadgetCase, withPortFirst, withReplicas } from '../testing/webhooks.ts';

const written = ({ operation: { op, path, value } }) =>
  [op, path, JSON.stringify(value)].filter(Boolean).join(' ');
function review(input) {
  const { approaches, warnings } = reviewWebhook(input);
  const by = Object.fromEntries(approaches.map((result) => [result.approach, result]));
  return {
    ...by,
    patch: (approach) => by[approach].operations.map(written).toSorted(),
    warnings: warnings.map(({ id }) => id),
  };
}
const STATUS = 'add /status {}';

test('today’s patch keeps the round trip’s additions and drops its removals', () => {
  const { patch, today, warnings } = review(
    gadgetCase({ spec: { paused: false, extra: 'x' } }, withReplicas),
  );
  expect(patch('today')).toEqual(['add /spec/replicas 1', STATUS]);
  expect(patch('raw')).toEqual([...patch('today'), 'remove /spec/extra', 'remove /spec/paused']);
  expect([patch('decoded'), patch('filtered')]).toEqual([['add /spec/replicas 1'], ['add /spec/replicas 1']]);
  expect(today.operations.map(({ cause, fate }) => `${cause} ${fate}`)).toEqual([
    'defaulter stored',
    'round-trip discarded',
  ]);
  expect(JSON.parse(atob(today.response.response.patch))).toEqual(
    today.operations.map(({ operation }) => operation),
  );
  expect(warnings).toContain('removed-by-decoding');
});

test('a patch of Decoded against Mutated gets a 500 where only Decoded has the parent', () => {
  const { patch, decoded, today, raw, filtered } = review(gadgetCase({}, withReplicas));
  expect([patch('today'), patch('raw')]).toEqual([['add /spec {"replicas":1}', STATUS], patch('today')]);
  expect(decoded).toMatchObject({
    code: 500,
    message:
      'Internal error occurred: add operation does not apply: doc is missing path: "/spec/replicas": missing value',
    operations: [{ fate: 'fails' }],
  });
  expect([today.code, raw.code, filtered.code]).toEqual([201, 201, 201]);
});

test('an unchanged object gets no patch', () => {
  const { patch, today } = review(gadgetCase({ spec: { replicas: 2, paused: false } }, withReplicas));
  expect([patch('today'), patch('raw'), patch('decoded')]).toEqual([[], [STATUS, 'remove /spec/paused'], []]);
  expect(Object.keys(today.response.response)).toEqual(['uid', 'allowed']);
});

test('an unknown field stays at its index while the items move', () => {
  const { patch, today, decoded, raw, warnings } = review(
    gadgetCase({ spec: { ports: [{ name: 'a', tls: true }] } }, withPortFirst),
  );
  expect(patch('today')).toEqual([
    'add /spec/ports/1 {"name":"a"}',
    STATUS,
    'replace /spec/ports/0/name "new"',
  ]);
  expect(patch('raw')).toContain('remove /spec/ports/0/tls');
  for (const { stored } of [today, decoded])
    expect(stored.spec.ports).toEqual([{ name: 'new', tls: true }, { name: 'a' }]);
  expect(raw.stored.spec.ports).toEqual([{ name: 'new' }, { name: 'a' }]);
  expect(warnings).toContain('moves');
});

test('the status filter loses a default where there is no such subresource', () => {
  const { today, filtered, warnings } = review(
    gadgetCase({}, () => ({ status: { phase: 'New' } }), { hasStatus: false }),
  );
  expect([today.stored.status, filtered.stored.status]).toEqual([{ phase: 'New' }, undefined]);
  expect(warnings).toContain('no-status');
});

test('a whole AdmissionReview says what the request is for', () => {
  const { raw } = gadgetCase({}, withReplicas);
  expect(
    readAdmission({
      kind: 'AdmissionReview',
      request: { uid: 'u', subResource: 'status', object: raw, oldObject: raw },
    }),
  ).toMatchObject({ raw, request: { uid: 'u', toStatus: true, oldObject: raw } });
});

test('an operation that both stages had a part in names both', () => {
  const { today, decoded } = review(gadgetCase({}, withReplicas));
  expect(today.operations.map(({ causes }) => causes)).toEqual([['defaulter', 'round-trip'], ['round-trip']]);
  expect(decoded.operations.map(({ causes }) => causes)).toEqual([['defaulter']]);
});
