import { expect, test } from 'vitest';
import { runTimeline } from '../../index.ts';
import { boundPolicy, clusterHolding } from '../../testing/surroundings.ts';

const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'menu', namespace: 'shop' } };
const selecting = (matchLabels) => ({ matchResources: { namespaceSelector: { matchLabels } } });
const NAME = 'kubernetes.io/metadata.name';
const PARAMS = { paramKind: { apiVersion: 'v1', kind: 'Secret' } };
const referring = (reference) => ({ paramRef: { ...reference, parameterNotFoundAction: 'Deny' } });

function createAmong(guards) {
  const cluster = clusterHolding(guards, { complete: false });
  const [{ code, unchecked }] = runTimeline({
    cluster,
    steps: [{ action: 'create', manager: 'ci', object }],
  });
  return [code, ...unchecked.map(({ reason }) => reason)];
}

test.each([
  [
    'labels that it may have',
    'false',
    {},
    selecting({ tier: 'prod' }),
    201,
    'labels of the Namespace `shop`',
  ],
  ['labels that do not matter', 'true', {}, selecting({ tier: 'prod' }), 201],
  ['its name', 'false', {}, selecting({ [NAME]: 'shop' }), 422],
  ['another name', 'false', {}, selecting({ [NAME]: 'other', tier: 'prod' }), 201],
  ['a read of it', 'has(namespaceObject.metadata.labels.tier)', {}, {}, 201, 'Namespace `shop` is not known'],
  ['named parameters', 'false', PARAMS, referring({ name: 'limits' }), 201, 'the Secret `limits`'],
  ['selected parameters', 'false', PARAMS, referring({ selector: {} }), 201, 'not every Secret'],
  [
    'a variable that needs itself',
    'variables.a == 1',
    { variables: [{ name: 'a', expression: 'variables.a' }] },
    {},
    201,
    'itself',
  ],
  ['endless work', `size([1]${'.map(x, [x, x])'.repeat(60)}.flatten(99)) > 0`, {}, {}, 201, 'too long'],
])('in an unknown namespace, nothing is guessed: %s', (_, expression, spec, binding, code, ...gaps) => {
  const guards = boundPolicy('rule', { ...spec, validations: [{ expression }] }, binding);
  expect(createAmong(guards)).toEqual([code, ...gaps.map((gap) => expect.stringContaining(gap))]);
});

test('a binding whose policy is unknown is not checked, and a policy with no binding does nothing', () => {
  const [policy, binding] = boundPolicy('rule', { validations: [{ expression: 'false' }] });
  expect(createAmong([binding])).toEqual([201, expect.stringContaining('only its binding')]);
  expect(createAmong([policy])).toEqual([201]);
});
