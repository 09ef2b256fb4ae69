import { expect, fixture, test } from './app.ts';

const LIVE = fixture('deployment.yaml');
const MODIFIED = LIVE.replace('image: shop/checkout:2.0', 'image: shop/checkout:2.1').replace(
  / +- name: DEBUG\n +value: verbose\n/,
  '',
);
const containersOf = (containers) => ({ spec: { template: { spec: { containers } } } });

test('a real Deployment gets its patch under each strategy, and its link opens the same screen', async ({
  app,
  visit,
}) => {
  await app.open();
  await app.paste('Original', LIVE);
  await expect(app.pane('Live')).toContainText('Left empty, it equals Original');
  await app.paste('Modified', MODIFIED);
  const strategic = containersOf([
    {
      name: 'app',
      image: 'shop/checkout:2.1',
      env: [{ name: 'DEBUG', $patch: 'delete' }],
      '$setElementOrder/env': [{ name: 'REGION' }, { name: 'CACHE' }],
    },
  ]);
  const whole = containersOf([
    { name: 'app', image: 'shop/checkout:2.1', env: [{ name: 'REGION' }, { name: 'CACHE' }] },
    { name: 'proxy' },
  ]);
  const at = '/spec/template/spec/containers/0';
  for (const [strategy, contentType, patch] of [
    [
      'JSON Patch',
      'json-patch+json',
      [
        { op: 'remove', path: `${at}/env/1` },
        { op: 'replace', path: `${at}/image`, value: 'shop/checkout:2.1' },
      ],
    ],
    ['Merge patch', 'application/merge-patch+json', whole],
    ['kubectl apply', 'strategic-merge-patch+json', strategic],
    ['Server-side apply', 'apply-patch+yaml', { kind: 'Deployment', ...whole }],
    ['Strategic merge', 'strategic-merge-patch+json', strategic],
  ]) {
    await app.choose(strategy);
    await expect(app.pane('Patch')).toContainText(contentType);
    await app.expectCopy('Copy the patch').toMatchObject(patch);
    // As on a real cluster: the pasted `resourceVersion` stops the second request, which would prune.
    if (strategy === 'Server-side apply') await expect(app.findings).toContainText(/DEBUG.*is still there/);
    else await app.expectCopy('Copy the result').toMatchObject(whole);
  }
  await expect(app.pane('Patch').locator('.directive', { hasText: '$patch' })).toBeVisible();

  const sent = await app.copied('Copy the patch');
  const other = await visit(await app.share());
  await expect(other.pane('Result')).toContainText('200 OK');
  expect(await other.copied('Copy the patch')).toBe(sent);
  await expect(other.pane('Modified').locator('.monaco-editor')).toContainText('image: shop/checkout:2.1');
});

test('the stale merge patch gets the 422, and its one-click fix works', async ({ app }) => {
  await app.open();
  await expect(app.pane('Result')).toContainText('200 OK');
  await app.expectHover(
    app.pane('Patch').locator('.monaco-editor .directive', { hasText: '$deleteFromPrimitiveList' }),
    'Removes karpenter.sh/termination from finalizers and leaves the others',
  );
  await app.choose('Merge patch');
  await expect(app.pane('Result')).toContainText(
    'no new finalizers can be added if the object is being deleted',
  );
  await app.click('Use strategic merge', app.findings);
  await expect(app.pane('Result')).toContainText('200 OK');
});

test('a strategic patch on a custom resource gets 415, and says what to use', async ({ app }) => {
  await app.open({
    live: 'apiVersion: example.com/v1\nkind: Queue\nmetadata: {name: a}',
    patch: 'spec: {size: 1}',
    strategy: 'strategic-merge-patch',
  });
  await expect(app.pane('Result')).toContainText('415');
  await expect(app.findings).toContainText('Use a merge patch');
});

test('an error has its line while the last result stays, and a reload keeps edits to a link', async ({
  app,
  page,
}) => {
  await app.open({ original: 'a: 1\n', modified: 'a: 2\n', strategy: 'merge-patch' });
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('b: 3');
  await app.expectCopy('Copy the patch').toEqual({ a: 2, b: 3 });
  await app.focus('Modified');
  await page.keyboard.type(': 4');
  await expect(app.pane('Modified').getByRole('alert')).toContainText('Line 2');
  await expect(app.pane('Result').locator('.stale')).toContainText('b: 3');
  await page.reload();
  await expect(app.pane('Modified')).toContainText('b: 3: 4');
});

test('your own patch is never regenerated unasked', async ({ app }) => {
  await app.open({ original: 'a: 1\n', modified: 'a: 2\n', strategy: 'merge-patch' });
  await app.paste('Patch', 'a: 7');
  await app.paste('Modified', 'a: 3');
  await app.expectCopy('Copy the result').toEqual({ a: 7 });
  await app.click('Back to the generated patch');
  await app.expectCopy('Copy the result').toEqual({ a: 3 });
});

test('the keyboard follows a line across the panes', async ({ app, page }) => {
  await app.open();
  await app.focus('Original');
  for (let line = 1; line < 6; line++) await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('status', { name: 'About this line' })).toContainText(
    'karpenter.sh/termination] is removed by $deleteFromPrimitiveList',
  );
  for (const name of ['Live', 'Patch', 'Result'])
    await expect(app.pane(name).locator('.line-linked').first()).toBeVisible();
  await expect(app.pane('Modified').locator('.line-linked')).toHaveCount(0);
});

test('a field says how it merges, and names complete', async ({ app, page }) => {
  await app.open();
  await app.expectHover(
    app.pane('Original').locator('.monaco-editor').getByText('finalizers'),
    'Strategic merge: merged as a set',
  );
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+End');
  // Monaco indents a new line only once it has coloured those above, which a busy machine puts off.
  await page.keyboard.type('spec:\n  unsch');
  await expect(page.locator('.suggest-widget')).toContainText('unschedulable');
});

test('Compare, Timings and Export each answer for the case', async ({ app }) => {
  await app.open();
  await app.click('Examples');
  await app.click(/lost sidecar/);
  const compare = await app.tab('Compare');
  await expect(compare).toContainText(
    'JSON Patch, Strategic merge, kubectl apply and Server-side apply do what you meant',
  );
  await expect(compare.getByRole('row', { name: /name=proxy/ })).toContainText('absent');
  const timings = await app.tab('Timings');
  await expect(timings.getByRole('row', { name: /Merge patch/ })).toContainText(/create.*s.*apply.*s.*1\.0/);
  await app.click('Cancel');
  await expect(timings).toContainText('Cancelled');
  await expect(await app.tab('Export')).toContainText(
    'kubectl patch deployments.v1.apps/web --namespace=default --type=merge',
  );
});

test('a second writer shows the damage of a race', async ({ app }) => {
  const node = (finalizers) => `apiVersion: v1\nkind: Node\nmetadata: {name: a, finalizers: [${finalizers}]}`;
  await app.open({ original: node('a/a, a/b'), modified: node('a/b'), strategy: 'merge-patch' });
  await app.click('Add a second writer');
  await expect(app.findings).toContainText(/Lost.*another-writer/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a link opens on the patch and its result, and a tap explains a directive', async ({ app, page }) => {
    await app.open();
    await expect(app.pane('Result')).toContainText('200 OK');
    await expect(async () => {
      await app.pane('Patch').locator('.monaco-editor .directive').first().tap();
      await expect(page.getByRole('tooltip').filter({ visible: true })).toContainText('Sets the order', {
        timeout: 3000,
      });
    }).toPass({ timeout: 30_000 });
    await expect(await app.tab('Live')).toContainText('deletionTimestamp');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
