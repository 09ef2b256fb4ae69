import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '../index.ts';
import { fieldsOf, releasedCalls } from '../testing/released-calls.ts';
// What `fieldsOf` gives for each call on the engine of release 0.1.0.
import released from './fixtures/0.1.0.json' with { type: 'json' };

const calls = releasedCalls(engine);

test.each(Object.entries(released))(
  '%s takes its released arguments and gives its released fields',
  (name, fields) => {
    const now = fieldsOf(calls[name]());
    expect(fields.filter((field) => !now.includes(field))).toEqual([]);
  },
);

test('every export is documented or was released', () => {
  const manual = readFileSync('docs/engine.md', 'utf8');
  expect(
    Object.keys(engine).filter((name) => !(name in released) && !manual.includes(`\`${name}\``)),
  ).toEqual([]);
});
