import { expect, test } from 'vitest';
import { exportCase, parseDocuments } from '../index.ts';
import { bugReport, recognizePaste } from '../internal.ts';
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

test('a request that takes another writer’s item says so in each form, and points to Command', () => {
  const race = { original: node(['a/a', 'a/b']), modified: node(['a/b']), live: node(['a/a', 'a/b', 'a/c']) };
  for (const id of ['kubectl', 'curl', 'client-go'])
    expect(formsOf({ strategy: 'merge-patch', ...race })[id].note).toMatch(/^Take care: .*a\/c.*Command has/);
  expect(formsOf({ strategy: 'strategic-merge-patch', ...race }).kubectl.note).toBeUndefined();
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

test('kustomize is told the namespace and the manager, and is withheld for a fragment', () => {
  const live = object('v1', 'ConfigMap', { data: { a: '1' } }, { namespace: 'shop' });
  const forms = formsOf({ strategy: 'apply', manager: 'me', ...change, live });
  expect(forms.kustomize.note).toContain(
    'kubectl apply --server-side --namespace=shop --field-manager=me -k .',
  );
  const fragments = { original: { data: { a: '1' } }, modified: { data: { a: '2' } } };
  expect(formsOf({ strategy: 'merge-patch', ...fragments, live }).kustomize.unavailable).toMatch(/fragment/);
});

test('a dry run on another context stays one in every form', () => {
  const { texts, strategy, options } = recognizePaste(
    `kubectl --context prod -n shop patch deploy web --dry-run=server -p '{"spec":{"replicas":2}}'`,
  );
  const forms = formsOf({
    strategy,
    ...options,
    live: { spec: { replicas: 1 } },
    patch: parseDocuments(texts.patch)[0],
  });
  expect(forms.kubectl.text).toContain(
    'kubectl patch deployments.v1.apps/web --context=prod --namespace=shop --dry-run=server ',
  );
  expect(forms.curl.text).toMatch(/namespaces\/shop\/deployments\/web\?.*dryRun=All/);
  for (const id of ['client-go', 'controller-runtime']) expect(forms[id].text).toContain('DryRunAll');
  for (const id of ['curl', 'client-go', 'controller-runtime']) expect(forms[id].note).toContain('prod');
});
