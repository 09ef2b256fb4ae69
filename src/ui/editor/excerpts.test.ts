import { expect, test } from 'vitest';
import { excerpts } from './excerpts.ts';

const LINES = [
  'a: 1',
  'b: 2',
  'c: 3',
  'spec:',
  '  d: 4',
  '  e: 5',
  '  list:',
  '  - f',
  '  - g',
  '  - h',
  'i: 6',
];
const shown = (folds) =>
  LINES.filter((_, at) => !folds.some(({ line, endLine }) => line <= at + 1 && at + 1 <= endLine));

test('a text is offered whole first, and as its named line last', () => {
  const ways = excerpts(LINES, [8]).map(shown);
  expect([ways[0], ways.at(-1)]).toEqual([LINES, ['  - f']]);
  expect(ways).toContainEqual(['spec:', '  list:', '  - f']);
  expect(ways.at(-2)).toEqual(['  list:', '  - f']);
});

test('a diff keeps its changes for as long as there is room, and no fold hides just one line', () => {
  expect(shown(excerpts(LINES, [8], [2])[0])).toEqual(['a: 1', 'b: 2', 'c: 3', 'spec:', '  list:', '  - f']);
});
