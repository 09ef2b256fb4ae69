import { mkdirSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

const map = (name, value = 'a') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  key: ${value}\n`;
const stream = (...documents) => documents.join('---\n');
const FILLERS = Array.from({ length: 12 }, (_, index) => map(`filler-${index}`));
const RELEASE = {
  strategy: 'helm3',
  original: stream(map('gone'), ...FILLERS, map('edited')),
  modified: stream(map('added'), ...FILLERS, map('edited', 'wanted')),
};
const TOTALS = '15 objects: 1 deleted, 1 updated, 1 created, 12 unchanged';

const objectIn = (app, name) => app.pane('Objects').getByRole('radio', { name });
const chooseSender = async (app, name) => {
  await app.click(/^More/);
  await app.click(name, app.page.getByRole('dialog', { name: 'More' }));
};
const openExample = async (app, title) => {
  await app.click('Examples');
  await app.click(title);
};
const saved = (inputs) => JSON.stringify({ patchbay: 1, view: 'playground', inputs });

test('objects are listed worst first, and the keyboard takes each pane to the next', async ({
  app,
  page,
}) => {
  await app.open(RELEASE);
  await expect(app.pane('Objects')).toContainText(TOTALS);
  await expect(objectIn(app, 'gone deleted')).toBeChecked();
  await objectIn(app, 'gone').focus();
  await page.keyboard.press('ArrowDown');
  await expect(app.pane('Answer')).toContainText('ConfigMap edited');
  await app.expectCopy('Copy the patch').toMatchObject({ data: { key: 'wanted' } });
  for (const name of ['Original', 'Modified'])
    await expect(app.pane(name).getByText('edited')).toBeInViewport();
  await expect(await app.tab('Compare')).toContainText('Helm 3');
  expect(await app.copied('Copy kubectl get for Live')).toMatch(/^kubectl get .* configmap\/edited/);
});

test('a patch of your own stays with its object, and the list agrees with it', async ({ app }) => {
  await app.open(RELEASE);
  await objectIn(app, 'filler-0').check();
  await expect(app.pane('Answer')).toContainText('ConfigMap filler-0');
  await app.paste('Patch', 'data: {key: mine}');
  await expect(objectIn(app, 'filler-0 updated')).toBeChecked();
  await objectIn(app, 'edited').check();
  await expect(app.pane('Patch')).toContainText('Your own patch is for another object');
  await app.expectCopy('Copy the patch').toMatchObject({ data: { key: 'wanted' } });
  await expect(objectIn(app, 'filler-0 updated')).toBeVisible();
  await app.click('Show filler-0');
  await expect(app.pane('Patch')).toContainText('mine');
});

test('under the default strategy a release may add an object', async ({ app }) => {
  await app.open({ original: map('old'), modified: stream(map('old', 'b'), map('added')) });
  await expect(app.pane('Objects')).toContainText('2 objects: 1 updated, 1 created');
});

test('Live opens on the chosen object, though its managedFields fold', async ({ app }) => {
  const owned = (name) =>
    map(name).replace(
      /^data:/m,
      '  managedFields:\n  - manager: helm\n    operation: Update\n    apiVersion: v1\ndata:',
    );
  const names = [...Array.from({ length: 12 }, (_, index) => `filler-${index}`), 'edited'];
  await app.open({
    ...RELEASE,
    original: '',
    modified: map('edited', 'wanted'),
    live: stream(...names.map(owned)),
  });
  await expect(app.pane('Live').locator('.inline-folded').first()).toBeVisible();
  await expect(app.pane('Live').getByText('edited')).toBeInViewport();
});

test('the list stays while a document has an error, and goes with the last but one object', async ({
  app,
}) => {
  await app.open(RELEASE);
  await app.paste('Modified', `${RELEASE.modified}---\nkey: [\n`);
  await expect(app.pane('Modified').getByRole('alert')).toBeVisible();
  await expect(app.pane('Objects')).toContainText(TOTALS);
  await app.paste('Original', map('one'));
  await app.paste('Modified', map('one', 'b'));
  await expect(app.pane('Objects')).toBeHidden();
});

test('on a phone the objects are a tab', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(RELEASE);
  await (await app.tab('Objects')).getByText('edited').click();
  await expect((await app.tab('Modified')).getByText('wanted')).toBeVisible();
});

test('several files, or a dropped folder, make one release', async ({ app }, { outputDir }) => {
  const files = { 'a.yaml': map('first'), 'inner/b.yml': map('second'), 'README.md': 'No: [manifest' };
  mkdirSync(`${outputDir}/chart/inner`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${outputDir}/chart/${name}`, text);
  await app.open({ strategy: 'kubectl-apply', modified: map('old') });
  await app.drop('Modified', `${outputDir}/chart`);
  await expect(app.pane('Objects')).toContainText('2 objects: 2 created');
  const paths = ['a.yaml', 'inner/b.yml'].map((name) => `${outputDir}/chart/${name}`);
  await app.pane('Original').locator('input[type=file]').setInputFiles(paths);
  await expect(app.pane('Objects')).toContainText('2 objects: 2 unchanged');
});

test('a drop arrives though the line under it is drawn again', async ({ app, page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/two.yaml`, stream(map('first'), map('second')));
  await app.open({ strategy: 'kubectl-apply', modified: map('old') });
  const passing = await app.dragOver('Modified', `${outputDir}/two.yaml`);
  await expect(app.pane('Modified')).toHaveClass(/drop-target/);
  await passing.moveAway();
  await expect(app.pane('Modified')).not.toHaveClass(/drop-target/);

  const held = await app.dragOver('Modified', `${outputDir}/two.yaml`);
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('# ');
  await expect(app.pane('Modified').locator('.view-line').getByText('# apiVersion')).toBeVisible();
  await held.drop();
  await expect(app.pane('Objects')).toContainText('2 objects: 2 created');
});

test('a file with picks opens on the object that it picked', async ({ app, page }) => {
  await app.open();
  await app.click('Share');
  const buffer = Buffer.from(saved({ ...RELEASE, picks: { original: 3, modified: 3, live: 0 } }));
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  await expect(objectIn(app, 'filler-2 ')).toBeChecked();
});

test('the Answer tells of deletions, whichever object is chosen', async ({ app }) => {
  await app.open(RELEASE);
  await objectIn(app, 'added').check();
  await expect(app.pane('Answer')).toContainText(/ConfigMap added.*1 other object is deleted/);
});

test('a link opens on the chosen object', async ({ app, visit }) => {
  await app.open(RELEASE);
  await objectIn(app, 'added').check();
  await expect(objectIn(await visit(await app.share()), 'added')).toBeChecked();
});

test('Helm 4 stops at a conflict, until its own flag forces it', async ({ app, page }) => {
  await app.open();
  await openExample(app, /^Helm 4/);
  await expect(app.pane('Answer')).toContainText('1 of 3 refused');
  await expect(app.pane('Original')).toContainText('helm get manifest');
  await objectIn(app, 'not reached').check();
  await expect(app.pane('Answer')).toContainText('because ConfigMap flags is refused');
  await app.click('Options');
  await page.getByLabel('--force-conflicts').check();
  await expect(app.pane('Objects')).toContainText('1 deleted, 2 updated');
});

test('Argo CD shows its three diffs, and reads pasted settings', async ({ app, page }) => {
  await app.open();
  await openExample(app, /^Argo CD/);
  await expect(app.pane('Before the sync').getByText('OutOfSync')).toHaveCount(3);
  await expect(app.findings).toContainText('source');
  await app.click('Options');
  await page
    .getByLabel('The Application, or')
    .fill('ignoreDifferences:\n- {group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}');
  await expect(app.pane('Before the sync').getByText('Synced', { exact: true })).toHaveCount(3);
});

test('More chooses Flux, which prunes only when told to', async ({ app, page }) => {
  await app.open(RELEASE);
  await chooseSender(app, /^Flux(?! HelmRelease)/);
  await expect(objectIn(app, 'gone kept')).toBeVisible();
  await app.click('Options');
  await page.getByLabel('spec.prune').check();
  await expect(objectIn(app, 'gone deleted')).toBeVisible();
});

test('a Flux HelmRelease overwrites a hand edit, and says that it was not run', async ({ app, page }) => {
  await app.open();
  await openExample(app, /^Flux HelmRelease/);
  await expect(app.pane('Result')).toContainText('mode: fast');
  await expect(page.getByText(/source of Flux's helm-controller.*not run/)).toBeVisible();
});

test('kustomize names its silent failures', async ({ app }) => {
  await app.open();
  await openExample(app, /^kustomize/);
  await expect(app.findings).toContainText('is ignored');
  await expect(app.findings).toContainText('matches nothing');
  await expect(app.pane('Result')).toContainText('shop/web:1.1');
});

test('a step of the Timeline can be a tool, with its options', async ({ app, page }) => {
  await app.open('#view=timeline');
  await page.getByLabel('Action').selectOption('Helm 4');
  await expect(app.pane('Result')).toContainText('Not sent');
  await app.click('Options');
  await page.getByLabel('--take-ownership').check();
  await page.getByLabel('--server-side').selectOption('false');
  await expect(app.pane('Result')).toContainText('200 OK');
});

test('a release too large for web storage outlasts a reload, with the last key', async ({ app, page }) => {
  const large = stream(
    map('small'),
    ...['a', 'b'].map((name) => map(name) + `# ${'x'.repeat(97)}\n`.repeat(30_000)),
  );
  await app.open({ strategy: 'kubectl-apply', modified: map('old') });
  await app.openFile('Modified', 'release.yaml', large);
  await expect(app.pane('Objects')).toContainText('3 created');
  await page.waitForFunction(() => sessionStorage['patchbay.playground']?.includes('inserted'));
  await app.focus('Modified');
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'End'])
    await page.keyboard.press(key);
  await page.keyboard.type('est');
  await page.reload();
  await expect(objectIn(app, 'smallest')).toBeVisible();
  await expect(app.pane('Objects')).toContainText('3 created');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in a release, in the ${colorScheme} theme`, async ({ app, page }) => {
    const expectNone = async () => {
      await expect(page.locator('.pane .static-code, .stale')).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
        [],
      );
    };
    await page.emulateMedia({ colorScheme });
    await app.open();
    await openExample(app, /^Helm 4/);
    await expect(app.findings).toContainText('kubectl-edit');
    await expectNone();
    await chooseSender(app, /^Argo CD/);
    await app.click('Options');
    await expect(page.getByLabel('The Application, or')).toBeVisible();
    await expect(app.pane('Before the sync')).toBeVisible();
    await expectNone();
  });
}
