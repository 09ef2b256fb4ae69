import { expect, test } from 'vitest';
import { compareStrategies } from '../index.ts';
import { exportCase } from '../internal.ts';
import { configMap, deployment, object, ran } from '../testing/objects.ts';

const kiln = (heat) => object('patchbay.test/v1', 'Kiln', { spec: { heat } });
const custom = { strategy: 'update', live: kiln('low'), modified: kiln('high') };
const builtIn = { strategy: 'update', live: configMap({ a: '1', b: '1' }), modified: configMap({ a: '2' }) };
const misspelt = { ...builtIn, modified: { ...builtIn.modified, date: {} } };
const client = { sender: 'client' };
const formsOf = (input) => Object.fromEntries(exportCase(ran(input)).map((form) => [form.id, form]));

test.each([
  ['kubectl looks up the version', custom, 200],
  ['a client must name it for a custom resource', { ...custom, ...client }, 422],
  ['which the lock does', { ...custom, ...client, lock: true }, 200],
  ['a built-in kind may need none', { ...builtIn, ...client }, 200],
  ['kubectl refuses an unknown field', misspelt, 400],
  ['a client lets it drop', { ...misspelt, ...client }, 200],
])('%s', (_, input, code) => {
  expect(ran(input).verdict.code).toBe(code);
});

test('it is exported as an update, without the version that kubectl looks up', () => {
  const forms = formsOf(builtIn);
  expect(forms.kubectl.text).toMatch(/^kubectl replace --namespace=default -f -/);
  expect(forms.curl.text).toMatch(/--request PUT/);
  expect(forms['controller-runtime'].text).toContain('c.Update(ctx, object,');
  expect(forms['client-go'].text).toContain('objects.Update(ctx, object,');
  expect(JSON.stringify(forms)).not.toContain('resourceVersion');
});

test('a form that would end otherwise is not offered', () => {
  expect(formsOf(custom).curl.unavailable).toMatch(/looks up first/);
  expect(formsOf({ ...custom, ...client }).kubectl.unavailable).toMatch(/kubectl does more/);
});

test('Compare sets it beside the strategies', () => {
  expect(compareStrategies(builtIn).rows.at(-1)).toMatchObject({
    strategy: 'update',
    findings: [{ code: 'object-replaced' }],
  });
});

test('Compare does not count an update that loops among those that do what you meant', () => {
  const live = deployment({}, {}, { annotations: { 'deployment.kubernetes.io/revision': '1' } });
  const { summary } = compareStrategies({
    strategy: 'update',
    original: deployment(),
    modified: deployment(),
    live,
  });
  expect(summary).toMatch(/Server-side apply do what you meant/);
  expect(summary).not.toContain('Update');
});
