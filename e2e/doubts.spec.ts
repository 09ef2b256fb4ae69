import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from './app.ts';

const map = (name, data = '{a: one}', metadata = '') =>
  `apiVersion: v1\ndata: ${data}\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}`;
const listOf = (text) => `apiVersion: v1\nitems:\n- ${text.trimEnd().replaceAll('\n', '\n  ')}\nkind: List\n`;
const BY_HELM = `  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: default}
`;

test('two outputs of kubectl get are both read, and a warning is named as skipped', async ({ app }) => {
  await app.open({ strategy: 'apply', modified: `${map('first')}---\n${map('second')}` });
  await app.paste('Live', `Warning: it is old\n${listOf(map('first'))}${listOf(map('second'))}`);
  await expect(app.pane('Objects')).toContainText('2 objects: 2 unchanged');
  await expect(app.pane('Live')).toContainText('Skipped a warning at line 1.');
});

test('under Flux, a hand edit in a Live without owners depends on who made it', async ({ app }) => {
  const live = map('menu', '{a: one, hot: fix}');
  await app.open({ strategy: 'flux', original: map('menu'), modified: map('menu'), live });
  await expect(app.pane('Answer')).toContainText('It depends');
  await expect(app.findings).toContainText('If kubectl wrote the rest of Live');
});

test('Helm names the revision that Original must be, and the dry run for Modified', async ({ app }) => {
  await app.open({ strategy: 'helm3', original: map('menu'), modified: map('menu', '{a: two}') });
  await expect(app.pane('Original')).toContainText('helm get manifest --revision');
  await expect(app.pane('Modified')).toContainText('helm upgrade --dry-run=server');
  await expect(app.findings).toContainText('last revision that helm history lists as deployed');
});

test('the answer says that Helm adopts an object', async ({ app }) => {
  await app.open({ strategy: 'helm3', modified: map('menu'), live: map('menu', '{a: one}', BY_HELM) });
  await expect(app.pane('Answer')).toContainText('Helm adopts this object');
  await expect(app.findings).toContainText('compares Modified with itself');
});

test('the answer names a setting that was not understood', async ({ app, page }) => {
  await app.open({ strategy: 'argocd', original: map('menu'), modified: map('menu', '{a: two}') });
  await app.click('Options');
  await page.getByLabel('The Application, or').fill('syncOptions: [Prunne=true]');
  await expect(app.pane('Answer')).toContainText('not understood');
  await expect(app.findings).toContainText('Prunne=true');
});

test('too many objects are refused in their pane', async ({ app }) => {
  await app.open({ strategy: 'kubectl-apply', modified: map('menu') });
  const many = Array.from({ length: 2001 }, (_, index) => map(`menu-${index}`));
  await app.openFile('Modified', 'many.yaml', many.join('---\n'));
  await expect(app.pane('Modified').getByRole('alert')).toContainText('limit of 2,000 objects');
});

test('a file that is not UTF-8 is refused, and the pane keeps its text', async ({ app, page }) => {
  await app.open({ strategy: 'kubectl-apply', modified: map('menu') });
  await app.openFile('Modified', 'old.yaml', Buffer.from(map('other', '{soup: purée}'), 'latin1'));
  await expect(page.getByRole('alert').filter({ hasText: 'old.yaml' })).toContainText('not UTF-8');
  await expect(app.pane('Modified')).toContainText('name: menu');
});

test('among several files, a values file is skipped and named', async ({ app, page }, { outputDir }) => {
  const files = { 'a.yaml': map('first'), 'b.yaml': map('second'), 'values.yaml': 'replicas: 2\n' };
  mkdirSync(outputDir, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${outputDir}/${name}`, text);
  await app.open({ strategy: 'kubectl-apply', modified: map('old') });
  await app.focus('Modified');
  const paths = Object.keys(files).map((name) => `${outputDir}/${name}`);
  await app.pane('Modified').locator('input[type=file]').setInputFiles(paths);
  await expect(app.pane('Objects')).toContainText('2 objects: 2 created');
  await expect(page.getByText('Skipped as no manifest')).toContainText('values.yaml');
});
