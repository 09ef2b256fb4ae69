import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import {
  ALL_PARTS,
  editSource,
  formatDocument,
  parseDocuments,
  readSource,
  SourceReader,
} from '../internal.ts';
import { object } from '../testing/objects.ts';

const named = (index, text = `line\n- ${'x'.repeat(2000)}\n`) =>
  object('v1', 'ConfigMap', { data: { text, mark: `mark-${index}` } }, { name: `map-${index}` });
const OBJECTS = Array.from({ length: 40 }, (_, index) => named(index));
const listOf = (items) => ({ apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } });

const WRITERS = {
  'a stream': (objects) => objects.map((each) => `---\n# Source\n${formatDocument(each, 'yaml')}`).join(''),
  'a YAML List': (objects) => stringify(listOf(objects), { indentSeq: false, aliasDuplicateObjects: false }),
  'an indented List with CRLF': (objects) => formatDocument(listOf(objects), 'yaml').replaceAll('\n', '\r\n'),
  'a JSON List': (objects) => JSON.stringify(listOf(objects), null, 4),
  'JSON objects in a row': (objects) => objects.map((each) => formatDocument(each, 'json')).join(''),
};
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const values = (documents) => documents.map(({ value }) => value);

describe.each(Object.entries(WRITERS))('in %s', (_, write) => {
  const text = write(OBJECTS);

  test('only the changed document is read again, and the others’ lines move', () => {
    const reader = new SourceReader(ALL_PARTS);
    const before = reader.read(text);
    const objects = OBJECTS.with(3, { ...named(3), immutable: true });
    const changed = write(objects);
    const after = reader.read(changed);
    expect(values(after)).toEqual(objects);
    expect(after.flatMap(({ value }, index) => (value === before[index].value ? [] : index))).toEqual([3]);
    const line = lineOf(changed, 'mark-30');
    expect(after[30].rangeOf(['data', 'mark']).line).toBe(line);
    expect(after.map((document) => document.pathAt(line)).filter(Boolean)).toEqual([['data', 'mark']]);
  });

  test('a fault has its line, and a spell of faults costs no document its identity', () => {
    const reader = new SourceReader(ALL_PARTS, 3);
    const before = reader.read(text);
    for (const typed of 'abcdef') {
      const fault = reader.read(text.replace(/mark-20"?/, `$&: ${typed}: ]`));
      expect(fault.range.line).toBe(lineOf(text, 'mark-20'));
    }
    expect(reader.read(text.replace('mark-20', 'other'))[30].value).toBe(before[30].value);
  });

  test('an edit changes one document in place', () => {
    const edited = editSource(text, 30, { ...named(30), data: { ...named(30).data, mark: 'other' } });
    expect(edited).toBe(text.replace('mark-30', 'other'));
  });
});

test('the whole may pass 8 MiB, and one object may not', () => {
  const large = (mebibytes) => named(0, 'x'.repeat(mebibytes * 2 ** 20));
  for (const write of [WRITERS['a JSON List'], (objects) => JSON.stringify(listOf(objects))]) {
    expect(readSource(write([large(4), large(4)]))).toHaveLength(2);
    expect(() => readSource(write([named(1), large(8)]))).toThrow(/8 MiB/);
  }
});

test('a List that was read in parts is still one document to the library', () => {
  for (const write of [WRITERS['a YAML List'], WRITERS['a JSON List']])
    expect(parseDocuments(write(OBJECTS))).toEqual([listOf(OBJECTS)]);
});

test('one item of a long List may use another’s anchor', () => {
  expect(values(readSource(stringify(listOf([...OBJECTS, OBJECTS[0]]))))).toEqual([...OBJECTS, OBJECTS[0]]);
});

test.each([
  ['apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\n', true],
  ['a: 1\n---\n# Source: x\n\nkind: Pod\nmetadata:\n  labels:\n    name: web\n  name: web\n', true],
  ['metadata:\r\n  name: web\r\n', true],
  ['spec:\n  metadata:\n    name: web\nmetadata: { name: web }\n', false],
  ['{"metadata": {"name": "web"}}', false],
])('the opening lines of %j are those that parsing finds, or unknown', (text, isKnown) => {
  const source = readSource(text).at(-1);
  const parsed = { line: source.rangeOf([]).line, nameLine: source.rangeOf(['metadata', 'name']).line };
  expect(source.opening()).toEqual(isKnown ? parsed : undefined);
});

test('an edited stream reads as it does afresh, whatever is typed and where', () => {
  const stream = WRITERS['a stream'](OBJECTS.slice(0, 4).map((_, index) => named(index, 'short')));
  const typed = [
    'x',
    '\n',
    '\n---\n',
    '---\n',
    '\r',
    '```\n',
    '\nWarning: old\n',
    '\nNOTES:\n',
    '\n%YAML 1.1\n',
    '\n$ kubectl get\n',
    '\nError: no\n',
    '\napiVersion: v1\nkind: Pod\nmetadata: {}\n',
    '{{ .a }}',
    '',
  ];
  const told = (reader, text) => {
    const read = reader.read(text);
    const outcome = Array.isArray(read)
      ? read.map((one) => [one.value, one.lines, one.keyRangeOf(['kind'])])
      : [read.message, read.range];
    return [outcome, Array.isArray(read) && reader.skippedIn(text)];
  };
  const edits = fc.array(
    fc.tuple(fc.nat(stream.length), fc.constantFrom(0, 0, 1, 90), fc.constantFrom(...typed)),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(edits, (all) => {
      const reader = new SourceReader(ALL_PARTS);
      let text = stream;
      reader.read(text);
      for (const [at, removed, added] of all) {
        text = text.slice(0, at) + added + text.slice(at + removed);
        expect(told(reader, text)).toEqual(told(new SourceReader(ALL_PARTS), text));
      }
    }),
    { seed: 25, numRuns: 600 },
  );
});
