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

const pod = (...containers) =>
  JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec: { containers } });
const app = { name: 'app', image: 'app', resources: {} };
const todayOf = (inputs) =>
  reviewOf(inputs)
    .approaches.find(({ approach }) => approach === 'today')
    .operations.filter(({ path }) => path.startsWith('/spec'));

test.each([
  [{ resources: { limits: { memory: '2048Mi', cpu: 0.5 } } }, 'stored'],
  [{ tty: false, workingDir: '', env: [], imagePullPolicy: '' }, 'stored'],
  [{ imagee: 'typo' }, 'pruned'],
])('with Decoded typed, a sidecar with %j is %s', (fields, fate) => {
  const mutated = pod(app, { name: 'side', image: 'side', ...fields });
  expect(todayOf({ raw: pod(app), decoded: pod(app), mutated })).toMatchObject([{ fate }]);
});

test.each([
  [{ tty: false }, 'stored'],
  [{ resources: { limits: { cpu: '1000m' } } }, 'stored'],
  [{ imagePullPolicy: '' }, 'default-returns'],
  [{ terminationMessagePath: '' }, 'default-returns'],
])('with Decoded typed, setting %j is %s', (fields, fate) => {
  const mutated = pod({ ...app, ...fields });
  expect(todayOf({ raw: pod(app), decoded: pod(app), mutated })).toMatchObject([{ fate }]);
});

test('what a feature gate drops is discarded', () => {
  const mutated = pod(app).replace('"containers"', '"hostnameOverride":"b","containers"');
  expect(todayOf({ raw: pod(app), mutated })).toMatchObject([{ fate: 'discarded' }]);
});

test('Mutated is written by the Go types', () => {
  const resources = { limits: { memory: '2048Mi' } };
  const inputs = { raw: pod(app), mutated: pod(app, { name: 'b', image: 'b', tty: false, resources }) };
  expect(todayOf(inputs)).toMatchObject([
    { value: '{"name":"b","image":"b","resources":{"limits":{"memory":"2Gi"}}}', fate: 'stored' },
  ]);
  expect(reviewOf(inputs).warnings[0].title).toMatch(/cannot send .*tty/);
});

test('a defaulter that sets only what Go omits sends no patch', () => {
  const goTypes = 'type QueueSpec struct { Paused bool `json:"paused,omitempty"` }';
  expect(todayOf({ raw, goTypes, mutated: `${raw}spec: {paused: false, unknown: 1}` })).toEqual([]);
});

test('a value that the Go type cannot hold is an error in the pane that has it', () => {
  const goTypes = 'type QueueSpec struct { Size int `json:"size"` }';
  const wrong = `${raw}spec:\n  size: big`;
  expect(compute(webhook({ raw, goTypes, mutated: wrong })).problems.mutated.range.line).toBe(5);
  expect(compute(webhook({ raw: wrong, goTypes })).problems.raw.message).toMatch(/would answer 400/);
});
