import { expect, test } from 'vitest';
import { yamlBlocks } from './yaml-blocks.ts';

test('a list at its key’s indentation folds with the key, and leaves the fields after it', () => {
  const lines = [
    'metadata:',
    '  managedFields:',
    '  - manager: a',
    '    time: b',
    '',
    '  - manager: c',
    '  name: d',
  ];
  expect(yamlBlocks(lines).toSorted((a, b) => a.start - b.start)).toEqual([
    { start: 1, end: 7 },
    { start: 2, end: 6 },
    { start: 3, end: 4 },
  ]);
});
