import AxeBuilder from '@axe-core/playwright';
import { expect, fixture, test } from './app.ts';

const MANIFEST = fixture('storefront.yaml');
/** As kubectl printed it, after a mesh had added its proxy. */
const LIVE = fixture('storefront-live.yaml');
const UPGRADE = {
  original: MANIFEST,
  modified: MANIFEST.replace('web:4.0', 'web:4.1'),
  live: LIVE,
  strategy: 'merge-patch',
};
const WHOLLY = { ratio: 0.95 };

const code = (app, pane, text) => app.pane(pane).locator('.view-line').getByText(text).first();
const violationsOn = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

for (const [width, height, query = ''] of [
  [375, 553],
  [844, 340],
  [1024, 640],
  [1280, 720],
  [800, 500, '?embed'],
]) {
  test(`at ${width} × ${height}${query} the change and the worst finding can be read`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open(`${query}#${new URLSearchParams(UPGRADE)}`);
    const answer = app.pane('Answer');
    await expect(answer).toContainText(/200 OK on 1\.34.*web:4\.1.*Lost.*proxy/);
    await expect(answer).toBeInViewport(WHOLLY);

    // Only the page is scrolled: the pane must have opened on the change by itself.
    await app.pane('Result').locator('.monaco-editor').scrollIntoViewIfNeeded();
    await expect(app.pane('Result').locator('.word-added').first()).toBeInViewport(WHOLLY);
    expect((await app.pane('Result').locator('.monaco-editor').boundingBox()).height).toBeGreaterThan(6 * 20);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await violationsOn(page)).toEqual([]);

    await answer.getByRole('button', { name: /Lost/ }).click();
    await expect(app.findings.getByRole('heading', { name: /Lost.*proxy/ })).toBeInViewport(WHOLLY);
    await app.findings.getByRole('button', { name: 'Show the lines' }).first().click();
    await expect(app.pane('Result').locator('.line-linked').first()).toBeInViewport();
  });
}

test('Modified and Live open on what differs, and Live keeps its name when managedFields fold', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open(UPGRADE);
  await expect(code(app, 'Modified', 'web:4.1')).toBeInViewport(WHOLLY);
  await expect(app.pane('Live').locator('.sign-added').first()).toBeInViewport();
  await expect(code(app, 'Live', 'mesh/proxy:3')).toBeInViewport(WHOLLY);
  await app.focus('Live');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ControlOrMeta+Home');
  for (let line = 0; line < 12; line++) await page.keyboard.press('ArrowDown');
  await expect(app.pane('Live')).toContainText(/managedFields:.*name:\sstorefront/);
  await expect(app.pane('Live')).not.toContainText('fieldsV1');
});

test('a first visit’s task opens the panes that it needs, and a link shows no welcome', async ({
  app,
  page,
  visit,
}) => {
  // A pane has no box in the moment when the resizable rows take the place of the fixed ones.
  const widthOf = async (name) => (await app.pane(name).boundingBox())?.width;
  await app.open();
  await app.click('Preview a deploy');
  await expect(app.pane('Answer')).toContainText('Paste your new manifest into Modified');
  await expect(app.pane('Original')).toContainText('the manifest that you deployed last');
  await app.paste('Modified', UPGRADE.modified);
  await app.paste('Live', LIVE);
  await expect.poll(async () => (await widthOf('Live')) / (await widthOf('Original'))).toBeGreaterThan(3);
  await expect(app.pane('Answer')).toContainText(/200 OK.*Changes.*web:4\.1/);
  await app.paste('Original', MANIFEST);
  await expect.poll(async () => (await widthOf('Live')) / (await widthOf('Original'))).toBeCloseTo(1, 1);
  await expect(page.getByRole('group', { name: 'Tasks' })).toBeVisible();

  const other = await visit(await app.share());
  await expect(other.pane('Answer')).toContainText('200 OK');
  await expect(other.page.getByRole('group', { name: 'Tasks' })).toHaveCount(0);
});

test('another task keeps what was pasted, and its owners’ names break between words', async ({
  app,
  page,
}) => {
  await app.open();
  await app.click('Preview a deploy');
  await app.paste('Live', LIVE);
  await app.paste('Modified', UPGRADE.modified);
  await app.click('Why is it still there?');
  await expect(page.getByRole('button', { name: 'Why is it still there?', pressed: true })).toBeVisible();
  await expect(app.pane('Answer')).toContainText(/200 OK.*web:4\.1/);
  await app.click('Who owns this?');
  await expect(page.getByText('What you had is in Recent')).toBeVisible();
  const lists = app.pane('Owners').getByText('All its fields');
  await expect(lists.first()).toBeVisible();
  for (const list of await lists.all()) await list.click();
  const isSplit = await app
    .pane('Owners')
    .locator('.field-names code')
    .evaluateAll((names) =>
      names.flatMap((name) =>
        [...name.childNodes]
          .filter((part) => /^\.\w+$/.test(part.textContent))
          .map((word) => {
            const range = new Range();
            range.selectNode(word);
            return range.getClientRects().length > 1;
          }),
      ),
    );
  expect(new Set(isSplit)).toEqual(new Set([false]));
});

test('on a phone, a notice leaves the answer uncovered', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open(UPGRADE);
  await app.pane('Answer').getByRole('button', { name: /Lost/ }).click();
  await app.click('Use strategic merge', app.findings);
  await expect(page.locator('.notice')).toBeInViewport(WHOLLY);
  await page.evaluate(() => scrollTo(0, 0));
  const notice = await page.locator('.notice').boundingBox();
  expect(notice.y + notice.height).toBeLessThan((await app.pane('Answer').boundingBox()).y);
});

test('what was not checked gets no green badge, and the dry run of this very request', async ({ app }) => {
  await app.open({
    live: 'apiVersion: example.com/v1\nkind: Queue\nmetadata: {name: a}',
    patch: 'spec: {size: 1}',
    strategy: 'merge-patch',
  });
  await expect(app.pane('Answer')).toContainText('Merged, not checked');
  await expect(app.findings).toContainText(
    /kubectl patch queue\.v1\.example\.com\/a .*--dry-run=server.*\{"spec":\{"size":1\}\}/s,
  );
  await expect(await app.tab('Compare')).toContainText('Merged, not checked');
  await app.click('Open in Timeline');
  await expect(app.pane('Steps')).toContainText('Merged, not checked');
  await expect(app.pane('Findings')).toContainText('--dry-run=server');
});

test('where Live does not show the owners that decide, the answer is that it depends', async ({ app }) => {
  const modified = MANIFEST.replace('replicas: 2', 'replicas: 5');
  await app.open({ live: MANIFEST, modified, strategy: 'apply' });
  await expect(app.pane('Answer')).toContainText(/It depends.*replicas/);
  await expect(app.pane('Result')).toContainText('It depends');
  await expect(app.pane('Answer')).not.toContainText(/200 OK|409 Conflict/);
});

test('the ownership chart shows what changes in an object that has no owners, and says why', async ({
  app,
}) => {
  await app.open();
  await app.page.getByRole('link', { name: 'Timeline' }).click();
  await app.click('New');
  await app.page.getByRole('combobox').first().selectOption('merge-patch');
  await app.paste('Step', 'spec: {replicas: 7}');
  await app.click(/Start/, app.pane('Steps'));
  await app.paste('Live', MANIFEST);
  await app.click('Next step');
  await expect(app.pane('Ownership').getByRole('row', { name: /spec\.replicas/ })).toContainText(/2.*7/);
  await expect(app.pane('Ownership')).toContainText('no managedFields');
});

test('an older version is chosen in Options, and goes with the link and into the Timeline', async ({
  app,
  page,
  visit,
}) => {
  const modified = `apiVersion: v1
kind: Service
metadata: { name: web }
spec: { clusterIP: None, trafficDistribution: PreferSameZone }
`;
  await app.open(`#${new URLSearchParams({ modified, strategy: 'apply' })}`);
  await expect(app.pane('Answer')).toContainText('201 Created on 1.34');
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByLabel('Kubernetes version').selectOption('1.31');
  await expect(app.pane('Answer')).toContainText('422 Invalid on 1.31');
  await page.keyboard.press('Escape');
  const other = await visit(await app.share());
  await expect(other.pane('Answer')).toContainText('422 Invalid on 1.31');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Open in Timeline' }).click();
  await expect(app.pane('Answer')).toContainText(/422 Invalid on 1\.31.*Step 1/);
});
