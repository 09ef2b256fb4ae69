import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

const configMap = (data, metadata = { name: 'big' }) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata,
  data,
});
const create = (object, manager = 'me') => runTimeline({ steps: [{ action: 'create', manager, object }] })[0];

test('a body over 3 MiB is refused before anything in it is looked at', () => {
  const data = Object.fromEntries(Array.from({ length: 400_000 }, (_, index) => [`bad key ${index}`, index]));
  expect(create(configMap(data))).toMatchObject({
    code: 413,
    message: 'Request entity too large: limit is 3145728',
  });
});

test('the limit counts bytes, not characters', () => {
  expect(create(configMap({ text: '€'.repeat(1_100_000) })).code).toBe(413);
});

test('client-side apply of a large object overflows the annotations, and server-side apply does not', () => {
  const step = { action: 'kubectl-apply', object: configMap({ text: 'x'.repeat(300_000) }) };
  const [clientSide, serverSide] = runTimeline({ steps: [step, { ...step, serverSide: true }] });
  expect(clientSide.message).toContain('metadata.annotations: Too long: may not be more than 262144 bytes');
  expect(clientSide.cause.message).toContain('--server-side');
  expect(serverSide.code).toBe(201);
});

test("a manager's name has a limit", () => {
  expect(create(configMap({}), 'm'.repeat(129))).toMatchObject({ code: 422, invalid: ['fieldManager'] });
});
