import { describe, expect, test } from 'vitest';
import {
  decodeText,
  describeSkipped,
  editSource,
  formatDocument,
  manifestsAmong,
  parseDocuments,
  readSource,
  requireFewObjects,
} from '../internal.ts';
import { object } from '../testing/objects.ts';

const menu = (name, metadata) =>
  object('v1', 'ConfigMap', { data: { soup: 'leek\npea\n' } }, { name, ...metadata });
const [ONE, TWO] = [menu('one'), menu('two')];
const yaml = (value) => formatDocument(value, 'yaml');
const json = (value) => `${JSON.stringify(value, null, 4)}\n`;
const listOf = (...items) => ({ apiVersion: 'v1', items, kind: 'List', metadata: { resourceVersion: '' } });
const rendered = (value) => `---\n# Source: shop/templates/all.yaml\n${yaml(value)}`;
const values = (text) => readSource(text).map(({ value }) => value);

const SAVED = {
  'as printed': (text) => text,
  'with CRLF and a byte order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'in a fence': (text) => `See:\n\`\`\`\n${text}\`\`\`\nError: it is in the way\n`,
};

const MESSAGES = [
  'Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice',
  '\x1b[33;1mWarning:\x1b[0m it is old',
  'Error from server (NotFound): configmaps "three" not found',
  'No resources found in shop namespace.',
  'E0102 15:04:05.123456   812 memcache.go:287] a group: is unavailable',
  'WARNING: This chart is deprecated',
  'Pulled: registry.example/shop:1.0.0\nDigest: sha256:0a1b',
  'coalesce.go:286: warning: cannot overwrite table with non table for shop.env (map[])',
  'level=WARN msg="this chart is deprecated"',
  '2026/01/02 15:04:05 well-defined vars that were never replaced: HOST',
  'time="2026-01-02T15:04:05Z" level=warning msg="Use flag --grpc-web"',
  '{"level":"warning","msg":"Use flag --grpc-web","time":"2026-01-02T15:04:05Z"}',
  'WARN[0000] Use flag --grpc-web',
  '► building manifests',
];

const HEADING = 'NAME: shop\nLAST DEPLOYED: Fri Jan  2 15:04:05 2026\nNAMESPACE: shop\nSTATUS: deployed\n';
const DRY_RUN = `Release "shop" has been upgraded. Happy Helming!\n${HEADING}USER-SUPPLIED VALUES:\nkind: Pod\napiVersion: v1\n\nHOOKS:\n${rendered(ONE)}MANIFEST:\n${rendered(TWO)}\nNOTES:\nThank you.\n\n1. Try: this: {{\n---\n${yaml(menu('example'))}`;

describe.each(Object.entries(SAVED))('%s', (_, save) => {
  test.each(MESSAGES)('%s is skipped above, between and below', (line) => {
    for (const write of [rendered, json])
      expect(values(save(`${line}\n${write(ONE)}${line}\n${write(TWO)}${line}\n`))).toEqual([ONE, TWO]);
  });

  test.each(
    Object.entries({
      "Helm's dry run": DRY_RUN,
      'an update of dependencies': `Hang tight while we grab the latest\n...Successfully got an update\n${rendered(ONE)}${rendered(TWO)}`,
      'two Lists': yaml(listOf(ONE)) + yaml(listOf()) + yaml(listOf(TWO)),
      'two Lists with prompts': `$ kubectl get cm -o yaml\n${yaml(listOf(ONE))}me@box:~$ kubectl get cm -o yaml\n${yaml(listOf(TWO))}`,
      'a List and an object': yaml(listOf(ONE)) + yaml(TWO),
    }),
  )('%s gives both objects', (_name, text) => {
    expect(values(save(text))).toEqual([ONE, TWO]);
  });
});

test('fetched objects in a row are apart, though one has a key above `apiVersion`, and even indented', () => {
  const fetched = [
    menu('one', { uid: 'a' }),
    { allowVolumeExpansion: true, ...object('storage.k8s.io/v1', 'StorageClass', {}, { uid: 'b' }) },
  ];
  const text = `Warning: old\n${fetched.map(yaml).join('')}`;
  expect([values(text), values(text.replaceAll(/^(?=.)/gm, '    '))]).toEqual([fetched, fetched]);
});

test('lines and edits still point into the text', () => {
  const text = `Warning: old\n${yaml(listOf(ONE))}${yaml(listOf(TWO))}`;
  const line = text.split('\n').findIndex((own) => own.includes('name: two')) + 1;
  expect(readSource(text)[1].rangeOf(['metadata', 'name']).line).toBe(line);
  expect(editSource(text, 1, menu('three'))).toBe(text.replace('two', 'three'));
});

test('what was skipped is named', () => {
  expect(describeSkipped(DRY_RUN)).toMatch(
    /^Skipped Helm's messages at line 1, Helm's headings at line 2 and Helm's NOTES at line \d+\.$/,
  );
  expect(describeSkipped(yaml(ONE))).toBeUndefined();
});

test.each([
  'Warning: a key\nNOTES:\n  - another\n',
  yaml(object('v1', 'ConfigMap', { data: { Warning: 'hot', log: 'Error: none\nNOTES:\nWarning: x\n' } })),
  `apiVersion: v1\nkind: ConfigMap\n${yaml(ONE)}`,
  `%YAML 1.1\n---\n${yaml(ONE)}---\n${yaml(TWO)}`,
  `metadata: {name: part}\n${rendered(ONE)}`,
])('YAML that only looks like such output is read as it is (%#)', (text) => {
  expect(values(text)).toEqual(parseDocuments(text));
});

test.each([
  ['Error from server (Forbidden): secrets is forbidden: User "bob" cannot list them\n', /failed here/],
  ['error: the server doesn\'t have a resource type "menus"\n', /failed here/],
  ['Error: YAML parse error on shop/templates/all.yaml\n', /failed here/],
  ['# HIDDEN: The Secret output has been suppressed\n', /--hide-secret/],
  [yaml(TWO), /Put `---` above it/],
])('output that may have lost an object is refused at its line (%#)', (rest, message) => {
  const line = yaml(ONE).split('\n').length;
  expect(() => readSource(yaml(ONE) + rest)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(message),
      range: expect.objectContaining({ line }),
    }),
  );
});

test.each([
  ['replicaCount: 2\nkind: DaemonSet\nextra:\n  - apiVersion: v1\n    kind: Secret\n', false],
  ['apiVersion: v2\nname: shop\nversion: 1.0.0\n', false],
  [json({ name: 'shop', properties: { kind: {}, metadata: {} } }), false],
  ['{\n  // strict\n  "compilerOptions": {}\n}\n', false],
  ['# nothing yet\n', true],
  [JSON.stringify(ONE), true],
  [json([ONE]), true],
  [yaml(ONE).replace('kind:', 'kidn:'), true],
  [` ${yaml(ONE)}\t: [`, true],
  [`Pulled: registry.example/shop\n${rendered(ONE)}`, true],
])('in a folder, %j is kept: %s', (text, isKept) => {
  const { manifests, note } = manifestsAmong([
    { name: 'one.yaml', text: yaml(ONE) },
    { name: 'other', text },
  ]);
  expect([manifests.length, note]).toEqual(isKept ? [2, undefined] : [1, 'Skipped as no manifest: `other`.']);
});

test.each(['latin1', 'utf16le'])('%s is refused, not read as something else', (encoding) => {
  expect(() =>
    decodeText(Buffer.from('\ufeffsoup: é'.slice(encoding === 'latin1' ? 1 : 0), encoding)),
  ).toThrow(/not UTF-8/);
});

test.each(
  Object.entries({
    'a stream': (objects) => [objects.map(rendered).join('')],
    files: (objects) => objects.map(yaml),
    'two YAML Lists': (objects) => [
      yaml(listOf(...objects.slice(0, 1000))) + yaml(listOf(...objects.slice(1000))),
    ],
    'a JSON List': (objects) => [json(listOf(...objects))],
    'a JSON List on one line': (objects) => [JSON.stringify(listOf(...objects))],
  }),
)('%s may hold 2,000 objects, and no more', (_, write) => {
  const objects = Array.from({ length: 2001 }, (_none, index) => menu(`metadata-${index}`));
  expect(() => requireFewObjects(write(objects.slice(1)))).not.toThrow();
  expect(() => requireFewObjects(write(objects))).toThrow(/2,000 objects/);
});
