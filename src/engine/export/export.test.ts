import { expect, test } from 'vitest';
import { bugReport, exportCase, formatDocument, parseDocuments, redactSecrets } from '../index.ts';
import { configMap, node, object, ran } from '../testing/objects.ts';

const formsOf = (input) => Object.fromEntries(exportCase(ran(input)).map((form) => [form.id, form]));
const change = { original: configMap({ a: '1', b: '1' }), modified: configMap({ a: '1' }) };

test('`kubectl apply` is withheld where the annotation would give another result', () => {
  const forms = formsOf({ strategy: 'kubectl-apply', ...change, live: change.original });
  expect(forms.kubectl.unavailable).toMatch(/annotation/);
  expect(forms.curl.text).toContain('"b":null');
  expect(formsOf({ strategy: 'kubectl-apply', ...change }).kubectl.text).toMatch(/^kubectl apply/);
});

test('under the lock, Go repeats the change on what it reads, and a command needs a real version', () => {
  const forms = formsOf({
    strategy: 'merge-patch',
    lock: true,
    original: node(['a/a', 'a/b']),
    modified: node(['a/b']),
  });
  expect(forms['controller-runtime'].text).toMatch(
    /RetryOnConflict[^]*\["metadata","finalizers",\{"value":"a\/a"\}\]`\), decode\("null"\)/,
  );
  expect(forms.kubectl.unavailable).toMatch(/resourceVersion/);
});

test('quotes stay inside their string in PowerShell and Go', () => {
  const forms = formsOf({ strategy: 'merge-patch', live: configMap({}), patch: { data: { a: "'’`$x" } } });
  expect(forms.powershell.text).toContain(String.raw`'{"data":{"a":"''\u2019` + '`$x"}}\'');
  expect(forms['client-go'].text).toContain('[]byte("{\\"data\\":{\\"a\\":\\"\'’`$x\\"}}")');
});

test('a report’s fences outlast any in the text', () => {
  expect(
    bugReport(
      ran({ strategy: 'merge-patch', live: configMap({}), patch: { data: { a: '```\n<img>' } } }),
      'https://example.com/#x',
    ),
  ).toContain('````yaml\ndata:');
});

const VALUE = 'hunter2';
const ENCODED = btoa(VALUE);
const secret = (rest, metadata = {}) => object('v1', 'Secret', rest, metadata);

test('every copy of a Secret’s value is replaced, and equal values stay equal', () => {
  const annotations = {
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(secret({ stringData: { a: VALUE } })),
  };
  const { texts, count } = redactSecrets([
    `# was ${VALUE}\n${formatDocument(secret({ data: { a: ENCODED, b: btoa('other') } }, { annotations }), 'yaml')}`,
    `{"stringData": {"a": "${VALUE}", "b": null}}`,
    `- {op: replace, path: /data/a, value: ${ENCODED}}`,
    `data: {a: ${ENCODED}`,
  ]);
  expect(texts.join('')).not.toMatch(new RegExp(`${VALUE}|${ENCODED.slice(0, 8)}`));
  const [live, merge, operations] = texts.flatMap((text) => parseDocuments(text));
  expect([atob(live.data.a), merge.stringData, operations[0].value]).toEqual([
    merge.stringData.a,
    { a: 'redacted-1', b: null },
    live.data.a,
  ]);
  expect(live.data.b).not.toBe(live.data.a);
  expect(count).toBe(3);
});

test('a ConfigMap is left as it was typed', () => {
  const texts = [`# mine\n${formatDocument(configMap({ a: VALUE }), 'yaml')}`];
  expect(redactSecrets(texts)).toEqual({ texts, count: 0 });
});
