import { expect, test } from 'vitest';
import { reviewWebhook } from '../index.ts';
import { crdOf, struct } from '../testing/crds.ts';
import { object } from '../testing/objects.ts';

const atLeastOne = { type: 'integer', minimum: 1 };
const crds = [crdOf('Cache', { spec: struct({ weight: atLeastOne, replicas: atLeastOne }) })];
const cache = (spec) => object('patchbay.test/v1', 'Cache', { spec });
const warnings = (raw, decoded, mutated) =>
  reviewWebhook({ crds, raw: cache(raw), decoded: cache(decoded), mutated: cache(mutated) }).warnings;

test.each([
  [
    {},
    { weight: 0 },
    { weight: 0, replicas: 3 },
    /^The round trip .* sets `spec.weight` to `0`\. The server says/,
  ],
  [{}, {}, { replicas: 0 }, /^Your defaulter sets `spec.replicas` to `0`/],
  [{ weight: 0 }, { weight: 0 }, { weight: 0, replicas: 3 }, /^Raw is refused with no patch too/],
])('a refusal comes first, with its cause (%#)', (raw, decoded, mutated, cause) =>
  expect(warnings(raw, decoded, mutated)[0]).toMatchObject({
    id: 'refused',
    title: expect.stringContaining('422'),
    message: expect.stringMatching(cause),
  }),
);

test('an accepted patch has no such warning', () =>
  expect(warnings({}, {}, { replicas: 3 }).map(({ id }) => id)).not.toContain('refused'));
