import { expect, test } from 'vitest';
import { answerIn } from './answer.ts';
import { excuseFor } from './earlier.ts';

test.each([
  ['Error from server (Forbidden): error when creating "STDIN": no', { code: 403, message: 'no' }],
  ['Warning: old\nError from server: a\nb\n', { code: undefined, message: 'a\nb', warnings: ['old'] }],
  [
    'Error from server (BadRequest): error when applying patch:\n{"data":{"a":"cGFzcw=="}}\nto:\nResource: "x"\nfor: "STDIN": error when patching "STDIN": no',
    { code: 400, message: 'no' },
  ],
  ['The Pod "a" is invalid: \n* b\n* c', { code: 422, message: 'The Pod "a" is invalid: \n* b\n* c' }],
  [
    'error: Apply failed with 1 conflict: a\nPlease review the fields above--they',
    { code: 409, message: 'Apply failed with 1 conflict: a' },
  ],
])('a refusal is read from %j', (stderr, answer) => {
  expect(answerIn({ status: 1, stdout: '', stderr })).toMatchObject({ outcome: 'refused', ...answer });
});

test.each([
  'error: You must be logged in to the server (Unauthorized)',
  'Unable to connect to the server: EOF',
  'Error from server (TooManyRequests): later',
])('%j is no answer', (stderr) => {
  expect(answerIn({ status: 1, stdout: '', stderr })).toBeTypeOf('string');
});

test.each([
  ['ServiceAccount', 'error looking up service account shop/web: serviceaccount "web" not found', true],
  ['PriorityClass', 'no PriorityClass with name web was found', true],
  ['Role', 'roles.rbac.authorization.k8s.io "web" not found', true],
  ['Secret', 'admission webhook "a" denied the request: secret shop/web does not exist', true],
  ['LimitRange', 'failed quota: all: must specify cpu', true],
  ['ServiceAccount', 'pods "web" is forbidden: serviceaccount "web-2" not found', false],
  ['Service', 'admission webhook "a" denied the request: Deployment web: label team not found', false],
  ['Service', 'admission webhook "a" denied the request: service web is public', false],
])('whether a new %s `web` excuses %j', (kind, message, excuses) => {
  const write = { apiVersion: 'v1', kind, name: 'web', namespace: 'shop', change: 'create' };
  const guards = { parameterKinds: new Map(), isParameterOf: () => false };
  expect(excuseFor({ namespace: 'shop' }, message, [write], guards)).toBe(excuses ? write : undefined);
});
