import { expect, test } from 'vitest';
import { readArguments } from './arguments.ts';
import { savedFileFor } from './files.ts';

const read = (line) => readArguments(line.split(' '));

test.each([
  ['a b c', { original: 'a', modified: 'b', live: 'c' }],
  ['a b', { original: 'a', modified: 'b' }],
  ['--live - b', { modified: 'b', live: '-' }],
])('`patchbay %s` gives each file its pane', (line, files) => {
  expect(read(line).files).toEqual(files);
});

test.each([
  ['- -', /standard input/],
  ['a b c --live d', /too many/],
  ['--port x', /--port/],
  ['--strategy x', /merge-patch/],
  ['--what', /--help/],
])('`patchbay %s` is refused in one line', (line, why) => {
  expect(() => read(line)).toThrow(why);
  expect(() => read(line)).toThrow(/^.*$/);
});

test('a missing file is named', async () => {
  await expect(savedFileFor(read('missing.yaml'))).rejects.toThrow(
    'cannot read missing.yaml: there is no such file.',
  );
});
