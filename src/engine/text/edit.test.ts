import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDocument, parseDocuments } from '../index.ts';
import { editSource, withValueAt } from '../internal.ts';

const edited = (text, path, value) => editSource(text, 0, withValueAt(parseDocuments(text)[0], path, value));

test.each([
  [
    'wrapped text stays wrapped',
    'a: one\n  two\nb: "x\n  y"\n',
    ['c'],
    1,
    'a: one\n  two\nb: "x\n  y"\nc: 1\n',
  ],
  ['sorted keys stay sorted', 'a: 1\nc: 3\n', ['b'], [2], 'a: 1\nb:\n  - 2\nc: 3\n'],
  ['lists keep their indent', 'b:\n- 1\na: 1\n', ['c'], [2], 'b:\n- 1\na: 1\nc:\n- 2\n'],
  [
    'a flow map stays one',
    'a: { c: 1, b: 2 } # why\n',
    ['a', 'd'],
    ['x,y'],
    'a: { c: 1, b: 2, d: ["x,y"] } # why\n',
  ],
  ['an item’s first key goes', 'a:\n  - b: 1\n    c: 2\n', ['a', 0, 'b'], undefined, 'a:\n  - c: 2\n'],
  ['a first item goes', 'a:\n  - b\n  # Mine.\n  - c\n', ['a', 0], undefined, 'a:\n  # Mine.\n  - c\n'],
  ['the last key goes', 'a:\n  b: 1\nc: 2\n', ['a', 'b'], undefined, 'a: {}\nc: 2\n'],
  ['a key follows a block of text', 'a: |\n  x\n\n# End.\n', ['b'], 1, 'a: |\n  x\nb: 1\n\n# End.\n'],
  ['line ends stay', 'a: 1\r\n', ['b'], { c: 1 }, 'a: 1\r\nb:\r\n  c: 1\r\n'],
  ['JSON keeps its layout', '{\n    "a": [1, 2]\n}', ['b'], 'x', '{\n    "a": [1, 2],\n    "b": "x"\n}'],
  [
    'a merge key stays',
    'a: &a {x: 1}\nb:\n  <<: *a\n',
    ['b', 'z'],
    2,
    'a: &a {x: 1}\nb:\n  <<: *a\n  z: 2\n',
  ],
  ['an alias keeps its old value', 'a: &a {x: 1}\nb: *a\n', ['a', 'x'], 2, 'a: &a {x: 2}\nb:\n  x: 1\n'],
  [
    'comments outlast a change under an anchor',
    '# Top.\na: &a\n  # Why.\n  x: 1 # One.\nb: *a # Same.\nc: &c [1]\nd: *c\n',
    ['a', 'z'],
    2,
    '# Top.\na: &a\n  # Why.\n  x: 1 # One.\n  z: 2\nb: # Same.\n  x: 1\nc: &c [1]\nd: *c\n',
  ],
  [
    'a merge key is written out when its anchor changes',
    'a: &a {x: 1} # Why.\nb:\n  <<: *a\n  z: 2 # Mine.\n',
    ['a', 'x'],
    3,
    'a: &a {x: 3} # Why.\nb:\n  x: 1\n  z: 2 # Mine.\n',
  ],
  [
    'an anchor on an item may have a dash',
    'a:\n  - &my-item\n    x: 1 # Why.\n',
    ['a', 1],
    2,
    'a:\n  - &my-item\n    x: 1 # Why.\n  - 2\n',
  ],
  ['an anchor goes', 'a: &a [1]\n# Why.\nb: *a\n', ['a'], undefined, '# Why.\nb:\n  - 1\n'],
])('an edit changes no other line: %s', (_, text, path, value, expected) => {
  expect(edited(text, path, value)).toBe(expected);
});

test.each(['1.10', '01234', 'NO', '1234e56'])('%s keeps its spelling when it is put in quotes', (written) => {
  const text = `data:\n  a: ${written}\n`;
  const quoted = edited(text, ['data', 'a'], String(parseDocuments(text)[0].data.a));
  expect(parseDocuments(quoted)).toEqual([{ data: { a: written } }]);
});

test('entries that move up take their comments along', () => {
  const text =
    'list:\n  items: # One.\n    # Two.\n    fields:\n      a: 1 # Three.\n    type: map\n  type: list\n';
  expect(edited(text, ['list'], { fields: { a: 1 }, type: 'map' })).toBe(
    'list:\n  # One.\n  # Two.\n  fields:\n    a: 1 # Three.\n  type: map\n',
  );
});

test('any edit reads back as the value that was asked for', () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, null, 'x', 'yes', 'a: #b', 'two\nlines\n'),
      tie('map'),
      fc.array(tie('value'), { maxLength: 3 }),
    ),
    map: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  }));
  fc.assert(
    fc.property(map, map, fc.constantFrom('yaml', 'json'), (before, after, format) => {
      expect(parseDocuments(editSource(formatDocument(before, format), 0, after))).toEqual([after]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
