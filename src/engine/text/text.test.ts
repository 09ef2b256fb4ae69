import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDocument, parseDocuments } from '../index.ts';
import { editSource, jsonEqual, readSource } from '../internal.ts';
import { configMap, documents, SEEDED } from '../testing/objects.ts';
import { YAML_FORMS } from '../testing/yaml-forms.ts';

const CLEAN =
  'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: demo\ndata:\n  名前: |\n    значение\n    two\n';
const VALUE = configMap({ 名前: 'значение\ntwo\n' });

test.each(['yaml', 'json'])('what is written as %s reads back the same', (format) => {
  const tricky = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('yes', '0644', '1_000', '~', '<<', '1e3', ' a\nb', 'a: b', '- a', '2025-01-01'),
  );
  const value = fc.oneof(documents().object, fc.array(fc.tuple(tricky, tricky)).map(Object.fromEntries));
  fc.assert(
    fc.property(value, (written) => jsonEqual(parseDocuments(formatDocument(written, format))[0], written)),
    SEEDED,
  );
});

test.each(
  Object.entries({
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    'a byte order mark': `\ufeff${CLEAN}`,
    'blank lines, a marker and comments': `\n\n---\n# about\n${CLEAN}# end\n\n---\n`,
    'JSON with tabs': JSON.stringify(VALUE, null, '\t'),
    'a Markdown fence': `Here it is:\n\`\`\`yaml\n${CLEAN}\`\`\`\nThanks`,
    'a heredoc': `cat <<EOF | kubectl apply -f -\n${CLEAN}EOF\n`,
    'a prompt line': `$ kubectl get cm demo -o yaml\n${CLEAN}$ `,
    indentation: CLEAN.replaceAll(/^(?=.)/gm, '    '),
    'a List': JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [VALUE] }),
  }),
)('%s makes no difference', (_, text) => {
  expect(readSource(text).map(({ value }) => value)).toEqual([VALUE]);
});

test.each([
  [new TextDecoder().decode(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')), /UTF-16/],
  ['metadata:\n  name: {{ include "name" . }}\n  {{- if .Values.x }}\n', /Helm template/],
  ['Name:         web\nLabels:       app=web\n', /kubectl describe/],
])('what is no manifest is named for what it is (%#)', (text, message) => {
  expect(() => readSource(text)).toThrow(message);
});

test('an error has its line', () => {
  expect(() => readSource('a: 1\nb:\n\t- 2\n')).toThrow(
    expect.objectContaining({ code: 'syntax', range: expect.objectContaining({ line: 3 }) }),
  );
});

test('scalars are read as kubectl reads them, and big integers stay exact', () => {
  expect(parseDocuments('[yes, 0644, 1_000, 12:30:45, 9007199254740993]')).toEqual([
    [true, 420, 1000, '12:30:45', 9007199254740993n],
  ]);
});

test('an edit keeps comments and order', () => {
  expect(editSource('# top\nb: 1 # why\na: 2\n', 0, { a: 2, b: 3 })).toBe('# top\nb: 3 # why\na: 2\n');
});

test.each(YAML_FORMS)('%j is read as kubectl reads it', (text, value) => {
  const read = () => parseDocuments(`${text}\n`)[0].a;
  if (value === undefined) expect(read).toThrow(expect.objectContaining({ code: 'syntax' }));
  else expect(read()).toEqual(value);
});

test.each([
  ['a: 1\nb: "x\nc: 2\nd: "y"\n', 2, /`"` is not closed/],
  ['a:\n  b: [1, 2\n  c: 2\nd: 3\n', 2, /`\[` is not closed/],
  ["a:\n  b: '[\n  ]'\nc:\n\t- 2\n", 5, /tabs/],
  ['{\n"a": 1,\n"b": 2\n"c": 3\n}\n', 3, /comma/],
  ['a: 1\nb: {c: "d}\n\n', 2, /`"` is not closed/],
  ['a: 1\nb: [c\n\n', 2, /`\[` is not closed/],
  ['a: 1\nb:\u00a02\nc: 3\n', 2, /no-break space/],
  ['{\n  // note\n  "a": 1\n}\n', 2, /comment/],
])('a fault is blamed on its own line, whatever spans lines before it (%#)', (text, line, message) => {
  expect(() => readSource(text)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(message),
      range: expect.objectContaining({ line }),
    }),
  );
});

test('JSON keeps big integers exact, and leaves their like in strings alone', () => {
  const text = String.raw`{"a": [9007199254740993, 1e3], "b": "\":9007199254740993,\\", "c": -9223372036854775808}`;
  expect(parseDocuments(text)).toEqual([
    { a: [9007199254740993n, 1000], b: '":9007199254740993,\\', c: -(2n ** 63n) },
  ]);
});

test.each([
  [{ apiVersion: 'v1', kind: 'List', items: [] }, []],
  [{ apiVersion: 'v1', kind: 'List', items: null }, []],
  [
    { apiVersion: 'v1', kind: 'PodList', items: [{ spec: {} }] },
    [{ apiVersion: 'v1', kind: 'Pod', spec: {} }],
  ],
  [{ kind: 'AllowList', metadata: { name: 'a' }, items: [1] }, 'itself'],
])(
  'a List gives its items with their kind, and a kind that is only named so stays whole (%#)',
  (list, items) => {
    expect(readSource(JSON.stringify(list)).map(({ value }) => value)).toEqual(
      items === 'itself' ? [list] : items,
    );
  },
);
