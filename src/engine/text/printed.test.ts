import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { documents, SEEDED } from '../testing/objects.ts';
import { composeValue } from './compose.ts';
import { formatDocument } from './format.ts';
import { parsePrinted } from './printed.ts';
import { parseSyntax } from './syntax.ts';

const parsedInFull = (text) => {
  const syntax = parseSyntax(text);
  return syntax.documents.map(({ contents }) => composeValue(contents, syntax).value);
};

test('what Go prints needs no tree', () => {
  const text = [
    '---',
    '# Source: web.yaml',
    'items:',
    '- description: a long line',
    '    that goes on',
    '',
    '    after a gap # why',
    `  quoted: 'it''s`,
    `    folded'`,
    '  escaped: "a\\tb \\',
    '    \\ c\\u00e9\\U0001F447"',
    '  script: |-',
    '    one',
    '',
    '      # two',
    '  indented: |2',
    '      x',
    '  f:spec:',
    '    .: {}',
    '    k:{"name":"a"}: []',
    '  on: 0644',
    '  empty:',
    '- - --flag',
  ].join('\r\n');
  expect(parsePrinted(text)).toEqual({
    items: [
      {
        description: 'a long line that goes on\nafter a gap',
        quoted: "it's folded",
        escaped: 'a\tb  cé👇',
        script: 'one\n\n  # two',
        indented: '  x\n',
        'f:spec': { '.': {}, 'k:{"name":"a"}': [] },
        true: 420,
        empty: null,
      },
      ['--flag'],
    ],
  });
});

const NOISE = [
  '\n',
  '\n ',
  '\n  ',
  '\n\n',
  ' ',
  '  ',
  '\t',
  '\r',
  '\u00a0',
  '\u2028',
  '\u0085',
  '- ',
  ': ',
  ':',
  ' #',
  '#',
  '"',
  "'",
  '\\',
  '\\\n',
  '|',
  '|-\n',
  '|1\n',
  '>',
  '&a ',
  '*a',
  '!',
  '?',
  '{}',
  '[',
  '---',
  '...',
  '<<',
  '~',
];

test('whatever it reads, the parser reads alike', () => {
  const words = fc.constantFrom('word', ' some more words', '1', 'no', '\n');
  const prose = fc.array(fc.oneof(words, words, fc.constantFrom(...NOISE))).map((parts) => parts.join(''));
  const value = fc.oneof(
    documents().object,
    fc.record({ a: prose, b: fc.array(fc.record({ c: prose, d: prose })) }),
  );
  const printed = fc.oneof(
    value.map((object) => formatDocument(object, 'yaml')),
    value.map((object) =>
      stringify(object, { lineWidth: 20, minContentWidth: 5, indentSeq: false, blockQuote: 'literal' }),
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...NOISE)), { maxLength: 3 });
  let read = 0;
  const numRuns = Number(process.env.FUZZ_RUNS ?? 3000);
  fc.assert(
    fc.property(printed, edits, (clean, changes) => {
      const text = changes.reduce((sofar, [place, cut, put]) => {
        const at = place % (sofar.length + 1);
        return sofar.slice(0, at) + put + sofar.slice(at + cut);
      }, clean);
      const quick = parsePrinted(text);
      if (quick === undefined) return;
      read++;
      expect([quick], JSON.stringify(text)).toEqual(parsedInFull(text));
    }),
    { ...SEEDED, numRuns },
  );
  expect(read).toBeGreaterThan(numRuns / 10);
});
