import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

const PREFIX = 'storefront-monitoring-stack-';
const LONG = 'kubernetes-system-controller-manager-availability-rules';
const map = (name, value = 'a') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${PREFIX}${name}\ndata:\n  key: ${value}\n`;
const FILLERS = Array.from({ length: 30 }, (_, index) => map(`filler-${index}`));
const chart = (...documents) => [...FILLERS, ...documents].join('---\n');
const RELEASE = {
  strategy: 'helm3',
  original: chart(map(LONG), map('last')),
  modified: chart(map('added'), map(LONG, 'wanted'), map('last')),
};
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
test.use({ viewport: LAPTOP });

const rows = (app) => app.pane('Objects').getByRole('radio');
const objectIn = (app, name) => app.pane('Objects').getByRole('radio', { name: `${PREFIX}${name} ` });
const heightOf = async (app, name) => (await app.pane(name).boundingBox())?.height ?? NaN;
const expectFolded = (app) => expect.poll(() => heightOf(app, 'Modified')).toBeLessThan(60);
const expectOpen = (app) => expect.poll(() => heightOf(app, 'Modified')).toBeGreaterThan(180);
const expectShown = (app, pane, name) =>
  expect(app.pane(pane).locator('.view-line', { hasText: new RegExp(`${PREFIX}${name}$`) })).toBeInViewport();
/** The texts of those that hold more than they show. */
const clipped = (elements) =>
  elements.evaluateAll((all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
      .map((one) => one.textContent),
  );

for (const { screen, viewport, colorScheme } of [
  { screen: 'a laptop', viewport: LAPTOP, colorScheme: 'light' },
  { screen: 'a phone', viewport: PHONE, colorScheme: 'dark' },
])
  test(`on ${screen}, rows tell objects apart and are filtered, and nothing is cut off`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const keys = Array.from({ length: 3 }, (_, index) => `  a-rather-long-key-of-this-map-${index}: x\n`);
    const modified = chart(map(LONG, 'wanted') + keys.join(''), map('last'));
    await app.openSaved('playground', { ...RELEASE, modified, crd: map('known'), chosen: '' });
    await expect(app.pane('Answer')).toContainText(/availability-rules.*a-rather-long-key/);
    if (viewport === PHONE) await app.tab('Objects');
    await expect(app.pane('Objects')).toContainText(`… is ${PREFIX}`);
    expect(await clipped(page.locator('.answer, .answer-words, .tab-list, .object, .object strong'))).toEqual(
      [],
    );

    await page.getByLabel('Filter the objects').fill('UNCHANGED filler-2');
    await expect(rows(app)).toHaveCount(11);
    await expect(page.locator('.pane .static-code, .stale')).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await objectIn(app, 'filler-27').check();
    if (viewport === PHONE) await app.tab('Modified');
    await expectShown(app, 'Modified', 'filler-27');
    if (viewport === PHONE) await app.tab('Objects');
    await expect(rows(app)).toHaveCount(11);
    await page.getByLabel('Filter the objects').fill('nowhere');
    await expect(app.pane('Objects')).toContainText('None of 32 match');
  });

test('the editors fold once the inputs are in, and never under someone who types', async ({ app, page }) => {
  await app.open({ strategy: 'helm3', original: map('last') });
  await app.paste('Original', RELEASE.original);
  await expectOpen(app);
  await app.paste('Modified', RELEASE.modified);
  await expectFolded(app);
  for (const name of ['Result', 'Why']) expect(await heightOf(app, name)).toBeGreaterThan(380);
  for (const name of ['Original', 'Modified']) await expectShown(app, name, LONG);

  await page.keyboard.type('  more');
  await expect(app.pane('Modified').getByRole('alert')).toBeVisible();
  await page.keyboard.type(': b');
  await expect(app.pane('Objects').getByLabel('last updated')).toBeVisible();
  await expectOpen(app);

  await objectIn(app, 'last').check();
  await expectFolded(app);
  for (const name of ['Original', 'Modified']) await expectShown(app, name, 'last');
  await app.pane('Original').locator('.monaco-editor').click();
  await expectOpen(app);
  await app.click('Fold editors');
  await expectFolded(app);
  await app.click('Show editors');
  await objectIn(app, 'added').check();
  await expect(app.pane('Original')).toContainText(`Original has no ConfigMap ${PREFIX}added`);
  await expectOpen(app);
});

test('the Answer counts what it has no room to name, and Findings names it', async ({ app }) => {
  const keys = [1, 2, 3, 4].map((index) => `  ${LONG}-of-the-second-kind-${index}: x\n`);
  await app.open({ ...RELEASE, modified: chart(map(LONG, 'wanted') + keys.join(''), map('last')) });
  await expect(app.pane('Answer')).toContainText('Changes data.key to wanted; adds 4 fields.');
  await expect(app.findings).toContainText(/adds data.*kubernetes-system.* and 1 more/);
});

test('a folded editor takes a dropped file', async ({ app, page }) => {
  await app.open(RELEASE);
  await expectFolded(app);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'live.yaml'));
    return dropped;
  }, RELEASE.modified);
  await app.pane('Original').dispatchEvent('drop', { dataTransfer });
  await expect(app.pane('Objects')).toContainText('33 unchanged');
  await expectFolded(app);
});

test('the selection stays on its object as an edit changes the order, or its name', async ({ app, page }) => {
  await app.open({ ...RELEASE, modified: `${RELEASE.modified}---\n${map('fresh')}` });
  await expect(objectIn(app, LONG)).toBeChecked();
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('  no spaces: b');
  await expect(rows(app).first()).toHaveAccessibleName(/fresh refused/);
  await expect(objectIn(app, LONG)).toBeChecked();
  await expect(app.pane('Answer')).toContainText(LONG);

  await objectIn(app, 'added').check();
  await expectShown(app, 'Modified', 'added');
  await app.focus('Modified');
  await page.keyboard.press('End');
  await page.keyboard.type('2');
  await expect(objectIn(app, 'added2')).toBeChecked();
});

for (const viewport of [LAPTOP, PHONE])
  test(`at ${viewport.width} pixels, Patch and Result show a long line to its end`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const tagged = (tag) => chart(map('last', `registry.example.com/storefront/monitoring/collector:${tag}`));
    await app.open({ strategy: 'helm3', original: tagged('v1'), modified: tagged('v2') });
    if (viewport === PHONE) await app.tab('Result, Patch');
    for (const name of ['Patch', 'Result']) {
      const end = app.pane(name).locator('.view-line span span', { hasText: /v2$/ }).last();
      const overhang = () =>
        end.evaluate(
          (span) => span.getBoundingClientRect().right - span.closest('.pane')?.getBoundingClientRect().right,
        );
      await expect.poll(overhang).toBeLessThan(0);
    }
  });

test('a deploy from two manifests folds its editors, and its annotation does not hide the patch', async ({
  app,
}) => {
  await app.open();
  await app.click('Preview a deploy');
  await app.paste('Original', chart(map('last')));
  await app.paste('Modified', chart(map('last', 'b').replace('\ndata', '\n  labels: {version: v2}\ndata')));
  await expectFolded(app);
  await expect(app.pane('Answer')).toContainText('Changes data.key to b');
  await expect(app.pane('Patch').locator('.view-line', { hasText: /key:\sb/ })).toBeInViewport();
});

test('the Answer leads to trouble in another object, and the tabs keep to one row', async ({ app, page }) => {
  const refused = `${map('fresh')}  no spaces: b\n`;
  await app.open({ ...RELEASE, strategy: 'kubectl-apply', modified: `${RELEASE.modified}---\n${refused}` });
  await objectIn(app, 'added').check();
  await app
    .pane('Answer')
    .getByRole('button', { name: `${PREFIX}fresh` })
    .click();
  await expect(objectIn(app, 'fresh')).toBeChecked();
  await expect(page.getByRole('tab', { name: 'Findings' })).toContainText('1');
  // In one frame, since the Answer above them may still change its height.
  const tops = await page
    .getByRole('tab', { name: /Findings|Export/ })
    .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().y));
  expect(tops).toEqual([tops[0], tops[0]]);
});
