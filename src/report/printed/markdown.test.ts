import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_PARTS, formatDocument } from '../../engine/internal.ts';
import { app, configMap, deployment, object } from '../../engine/testing/objects.ts';
import { createReportCache } from '../cache.ts';
import { asMarkdown } from './markdown.ts';
import { reportOnFiles } from './report.ts';
import { asText } from './text.ts';

const files = (name, documents) =>
  documents && [{ name, text: documents.map((document) => formatDocument(document, 'yaml')).join('---\n') }];
const reportOn = ({ sender = 'helm3', original, modified }) =>
  reportOnFiles(createReportCache(ALL_PARTS), {
    sender,
    options: {},
    ignore: [],
    original: files('old.yaml', original),
    modified: files('new.yaml', modified),
  });
const comment = (release) => asMarkdown(reportOn(release));
const map = (name, data = { a: 'one' }, labels = {}) => configMap(data, { name, labels });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`map-${index}`));

test('it opens with the verdict and one table, and folds the diffs', () => {
  const text = comment({
    original: [map('gone'), map('edited'), deployment()],
    modified: [
      map('edited', { a: 'two' }),
      map('added'),
      deployment({ containers: [app({ image: 'web:2' })] }),
    ],
  });
  expect(text).toMatch(/^## This would go through and delete 1 object\n/);
  expect(text.split('\n').filter((line) => line.startsWith('| **'))).toEqual([
    '| **Deleted** | 1 | `ConfigMap gone` |',
    '| **Restarting** | 1 | `Deployment demo` |',
    '| **Changed** | 2 | `ConfigMap edited`, `ConfigMap added` (new) |',
  ]);
  expect(text).toMatch(
    /<details><summary><code>ConfigMap edited<\/code>: updated<\/summary>\n\n```diff\n[^`]*\+ +a: two/,
  );
});

test('a refusal stands open, above the diffs', () => {
  const text = comment({ sender: 'apply', modified: [map('fine'), map('bad', { 'no spaces': 'x' })] });
  expect(text).toMatch(
    /^## This would fail\n[^<]*\| \*\*Refused\*\* \| 1 \| `ConfigMap bad` \|[^<]*### `ConfigMap bad`: refused with 422/,
  );
});

test('a change that many objects share is told once', () => {
  const chart = (version, data) => [
    ...many(5, (name) => map(name, undefined, { chart: version })),
    map('own', data, { chart: version }),
  ];
  const text = comment({ original: chart('shop-1.0'), modified: chart('shop-1.1', { a: 'two' }) });
  expect(text).toContain('The label `chart` goes from `shop-1.0` to `shop-1.1`, in 6 objects.');
  expect(text.match(/<details>/g)).toHaveLength(1);
  expect(text.match(/^[+-] .*/gm)).toEqual(['-   a: one', '+   a: two']);
});

test('a generated ConfigMap whose hash changes is one change, with its diff', () => {
  const report = reportOn({
    original: [map('env-5g7gh5mgk5', { a: 'one', b: 'same' })],
    modified: [map('env-9m2df8c4t7', { a: 'two', b: 'same' })],
  });
  expect(asMarkdown(report)).toMatch(/^## This would go through\n[^]*\(regenerated\)/);
  for (const text of [asMarkdown(report), asText(report, false)]) {
    expect(text).not.toMatch(/Deleted|: deleted/);
    expect(text).toContain('It replaces `env-5g7gh5mgk5`, which is deleted.');
    expect(text.match(/[+-] +[ab]: .*/g)).toEqual(['-   a: one', '+   a: two']);
  }
});

test('what the change takes out, and the sender does not delete, is in the table', () =>
  expect(
    comment({ sender: 'kubectl-apply', original: [map('a'), map('b')], modified: [map('a')] }),
  ).toContain('| **Left behind** | 1 | `ConfigMap b` |'));

test('it fits a comment, cuts the least important first, and says so', () => {
  const long = (word) => ({ a: `${word} `.repeat(50).concat('\n').repeat(20) });
  const text = comment({
    sender: 'kubectl-apply',
    original: many(5, (name) => map(name, long('old'))),
    modified: [...many(40, (name) => map(name, long('new'))), map('bad', { 'no spaces': 'x' })],
  });
  expect(text.length).toBeLessThanOrEqual(65_000);
  expect(text).toContain('### `ConfigMap bad`');
  expect(text.match(/<\/code>: updated/g)).toHaveLength(5);
  expect(text).toMatch(/Left out to fit a comment:\*\* \d+ listings\./);
});

const TRICKS = [
  '\n',
  '::error::',
  '##[error]',
  '\u001b[2J',
  '\r',
  '\u2028',
  '@octocat',
  '#12',
  '`',
  '```',
  '|',
  '</details>',
  '<img>',
  'https://a.test',
  ' ',
  'a',
];

test("a manifest's text stays text", () =>
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...TRICKS), { minLength: 1, maxLength: 6 }), (parts) => {
      const trick = parts.join('');
      const report = reportOn({
        sender: 'apply',
        modified: [
          object('rbac.authorization.k8s.io/v1', 'ClusterRole', {}, { name: `a${trick}` }),
          map('values', { a: `first\n${trick}\nlast` }),
          map('labels', {}, { a: trick, [trick]: 'b' }),
        ],
      });
      const markdown = asMarkdown(report);
      for (const text of [asText(report, false), markdown])
        expect(text).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u2028/mu);
      const prose = markdown
        .replaceAll(/^(`{3,})\w*\n[^]*?\n\1$/gm, '')
        .replaceAll(/<details><summary><code>[^<\n]*<\/code>[^<\n]*<\/summary>|^<\/details>$/gm, '')
        .replaceAll(/\\[^]|(`+)[^\n]*?[^`]\1(?!`)/g, (span) =>
          span.startsWith('\\') ? span.replace('<', '') : '',
        );
      expect(prose).not.toMatch(/@\w|#\d|<\w|<\/|:\\?\/\\?\//);
    }),
    { seed: 23, numRuns: 60 },
  ));
