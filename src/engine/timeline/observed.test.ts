import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';
import { configMap } from '../testing/objects.ts';

const at = (resourceVersion, a) => configMap({ a }, { resourceVersion });
const patch = (a) => ({ action: 'merge-patch', manager: 'bot', patch: { data: { a } } });
const seen = (rest) => ({ action: 'observed', manager: 'bot', ...rest });

test.each([
  ['a result alone is stored as it was seen', { object: at('41', 'b') }, ['changed', 200, 'b']],
  ['a request alone is played', { request: patch('b') }, ['changed', 200, 'b']],
  ['what was seen outranks the model', { request: patch('b'), object: at('41', 'c') }, ['changed', 200, 'c']],
  [
    'a refusal stores nothing, though the model would',
    { request: patch('b'), code: 403 },
    ['refused', 403, 'a'],
  ],
  ['an object may be seen to go', { object: null }, ['deleted', 200, undefined]],
])('%s', (_, step, expected) => {
  const [{ outcome, code, object }] = runTimeline({ live: at('40', 'a'), steps: [seen(step)] });
  expect([outcome, code, object?.data.a]).toEqual(expected);
});

test('a step of your own goes on from an observed one', () => {
  const [, own] = runTimeline({ steps: [seen({ object: at('41', 'b') }), patch('c')] });
  expect(own.object).toMatchObject({ metadata: { resourceVersion: '42' }, data: { a: 'c' } });
});
