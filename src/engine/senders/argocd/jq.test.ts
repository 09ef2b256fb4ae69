import { expect, test } from 'vitest';
import { compileJqPath } from './jq.ts';

const document = {
  'a/b': 1,
  hooks: [
    { name: 'first', ca: 'x', port: 1 },
    { name: 'second', ca: 'y', port: 2 },
  ],
  none: null,
};

test.each([
  ['."a/b"', ['a/b']],
  ['.["a/b"]', ['a/b']],
  ['.hooks[]?.ca', ['hooks.0.ca', 'hooks.1.ca']],
  ['.hooks[-1].ca, .hooks.[0]', ['hooks.1.ca', 'hooks.0']],
  ['.hooks[] | select(.name == "second") | .ca', ['hooks.1.ca']],
  ['.hooks[] | select(.port != 2 and (.ca == "x" or .ca == "y")).ca', ['hooks.0.ca']],
  ['.hooks[] | select(.name | startswith("sec"))', ['hooks.1']],
  ['.none[]?, .hooks[0]', ['hooks.0']],
  // jq fails on this, and Argo CD then ignores nothing.
  ['.none[], .hooks[0]', []],
])('%s finds %j', (expression, paths) =>
  expect(compileJqPath(expression)(document).map((path) => path.join('.'))).toEqual(paths),
);

test.each([
  '',
  'hooks',
  '..',
  '.. | .ca?',
  '.hooks[1:]',
  '.hooks[] | select(.name | test("f"))',
  '.hooks[',
  '.a-b',
  '.hooks[null]',
])('`%s` is not understood', (expression) => expect(compileJqPath(expression)).toBeUndefined());
