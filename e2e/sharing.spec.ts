import { readFileSync } from 'node:fs';
import { readFragment } from '../src/state/link.ts';
import { driving, expect, listen, serveBuild, test } from './app.ts';

const secret = (value) =>
  `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: ${value}}\n`;

test('the notice of replaced values comes and goes with its case', async ({ app, visit }) => {
  await app.open({ strategy: 'kubectl-apply' });
  await app.paste('Modified', secret('hunter2'));
  const other = await visit(await app.share());
  const notice = other.page.getByRole('status').filter({ hasText: 'The sender replaced' });
  await expect(notice).toBeVisible();
  await other.click('New');
  await expect(notice).toHaveCount(0);
  await other.click('Take back the last change');
  await expect(notice).toBeVisible();
});

test('a Secret’s values reach no link, report or address unasked', async ({ app, page, visit }) => {
  await app.open({ strategy: 'kubectl-apply' });
  await app.paste('Original', secret('hunter1'));
  await app.paste('Modified', secret('hunter2'));
  const other = await visit(await app.share());
  await expect(other.pane('Modified')).toContainText('redacted-2');
  await expect(other.page.getByRole('status').filter({ hasText: 'The sender replaced' })).toBeVisible();
  expect(await other.copied('Copy the patch')).not.toContain('hunter');
  expect(new URL(page.url()).hash).toBe('#view=playground');

  await (await app.tab('Export')).getByRole('combobox').selectOption('markdown');
  const report = await app.copied('Copy the report');
  expect(report).toMatch(/The sender replaced[^]*redacted-2/);
  expect(report).not.toMatch(/hunter|aHVudGVy/);

  await app.click('Share');
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#v1/);
  await expect(page.getByRole('dialog')).toContainText('Modified: Secret db: stringData.password');
  const redacted = await link.inputValue();
  await page.getByRole('dialog').getByLabel('Hide the Secret’s values').uncheck();
  await expect(link).not.toHaveValue(redacted);
  // It is empty while the next one is made.
  await expect(link).toHaveValue(/#v1/);
  await expect((await visit(await link.inputValue())).pane('Modified')).toContainText('hunter2');
});

const web = (version) =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2, template: {spec: {containers: [{name: db, image: "postgres:${version}"}]}}}\n`;
const opened = (link) => readFragment(new URL(link).hash).scene.inputs;

for (const line of ['kidn: Secret', 'kind Secret', 'kind: “Secret”', ''])
  test(`\`data\` reaches no link where the kind line is \`${line}\``, async ({ app }) => {
    await app.open({ modified: `apiVersion: v1\n${line}\nmetadata: {name: db}\ndata: {a: aHVudGVyMg==}\n` });
    const { modified } = opened(await app.share());
    expect(modified).toMatch(/^# (?:The sender replaced|Left out)/);
    expect(modified).not.toContain('aHVudGVy');
  });

test('a Secret changes no word of another object, and no number of a patch for it', async ({
  app,
  visit,
}) => {
  await app.open({ original: secret('postgres'), live: web(17), patch: 'spec: {replicas: 7}' });
  const link = await app.share();
  expect(opened(link)).toMatchObject({
    original: expect.stringContaining('redacted-1'),
    live: expect.stringContaining('postgres:17'),
  });
  await (await visit(link)).expectCopy('Copy the patch').toEqual({ spec: { replicas: 7 } });
});

test('a script that reads a Secret is shared as it is', async ({ app }) => {
  const modified =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {run: kubectl get secret db -o name}\n';
  await app.open({ modified });
  expect(opened(await app.share()).modified).toBe(modified);
});

test('Share lists the copies that it replaces', async ({ app, page }) => {
  const copy = web(17).replace('name: db', 'name: db, args: [-pZq7hunter]');
  await app.open({ modified: `${secret('Zq7hunter')}---\n${copy}`, strategy: 'kubectl-apply' });
  await app.click('Share');
  await expect(page.getByRole('dialog')).toContainText(
    /Deployment web: .*args\[0\], a copy of a Secret’s value/,
  );
});

test('the notice of replaced values outlasts a reload, Recent and a second link', async ({ app, visit }) => {
  await app.open({ modified: secret('hunter2'), strategy: 'kubectl-apply' });
  const other = await visit(await app.share());
  const noticeOn = ({ page }) => page.getByRole('status').filter({ hasText: 'The sender replaced' });
  await expect(noticeOn(await visit(await other.share()))).toBeVisible();
  await other.page.bringToFront();
  await other.paste('Original', secret('a'));
  await other.page.reload();
  await expect(noticeOn(other)).toBeVisible();
  await other.click('New');
  await expect(noticeOn(other)).toHaveCount(0);
  await other.click('Recent');
  await other.page
    .getByRole('dialog')
    .getByRole('button', { name: /Secret db/ })
    .first()
    .click();
  await expect(noticeOn(other)).toBeVisible();
});

test('a likely credential is pointed out, and hidden on request', async ({ app, page, visit }) => {
  await app.open({ original: 'a: 1', modified: 'env: [{name: DB_PASSWORD, value: hunter2}]' });
  await app.click('Share');
  await expect(page.getByRole('dialog')).toContainText('Modified: env[0].value');
  const link = page.getByRole('textbox', { name: 'Link' });
  const whole = await link.inputValue();
  await page.getByLabel('Hide likely credentials').check();
  await expect.poll(async () => ['', whole].includes(await link.inputValue())).toBe(false);
  await expect((await visit(await link.inputValue())).pane('Modified')).toContainText('hidden-1');
});

test('a long link gets a warning, and its file opens again', async ({ app, page }) => {
  const numbers = Array.from({ length: 3000 }, (_, index) => (index * 7919) % 10_007);
  await app.open({ original: '[]', modified: JSON.stringify(numbers), strategy: 'merge-patch' });
  await app.click('Share');
  await expect(page.getByRole('dialog')).toContainText('chat tools may cut it short');
  const [download] = await Promise.all([page.waitForEvent('download'), app.click('Save as a file')]);
  await page.keyboard.press('Escape');
  await app.click('New');
  await app.click('Share');
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles(await download.path());
  await page.keyboard.press('Escape');
  await app.expectCopy('Copy the result').toEqual(numbers);
});

test('a broken link gives a message, and the app', async ({ app, page }) => {
  await app.open('#v1.AAAA');
  await expect(page.getByRole('alert').filter({ hasText: 'This link cannot be opened' })).toBeVisible();
  await expect(app.pane('Result')).toContainText('200 OK');
});

for (const [view, pane, text] of [
  ['playground', 'Patch', 'finalizers: null'],
  ['timeline', 'Result', '409'],
  ['webhook', 'Approaches', '/spec/workers'],
  ['schema', 'What if', 'Merge'],
  ['learn', 'Patch', 'a: 3'],
]) {
  test(`a released link to ${view} opens`, async ({ app }) => {
    await app.open(readFileSync(`src/state/fixtures/v1/${view}.link`, 'utf8').trim());
    await expect(app.pane(pane)).toContainText(text);
  });
}

const blockStorage = () => {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
};

test('another site embeds an editable view, with storage blocked', async ({ app, page }) => {
  await app.open();
  await app.click('Share');
  await expect(page.getByText('The link is copied')).toBeVisible();
  const snippet = await app.copied('Embed code');
  const blog = await listen((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<!doctype html><link rel="icon" href="data:,">${snippet}`),
  );
  await page.addInitScript(blockStorage);
  await page.goto(blog.origin);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('radio', { name: 'Merge patch' }).check();
  await expect(frame.getByRole('region', { name: 'Result' })).toContainText('422');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  await page.goto(await frame.getByRole('link', { name: 'Open in Patchbay' }).getAttribute('href'));
  await expect(app.pane('Result')).toContainText('422');
  blog.close();
});

test.describe('with its cache', () => {
  test.use({ serviceWorkers: 'allow' });
  const isCached = (page) =>
    expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
      .toBe('activated');

  test('it works offline after one visit', async ({ page }) => {
    const site = await serveBuild();
    const app = driving(page, site.url);
    await app.open();
    await isCached(page);
    site.close();
    await page.reload();
    await expect(app.pane('Result')).toContainText('200 OK');
    await page.getByRole('link', { name: 'Webhook' }).click();
    await expect(app.pane('Approaches')).toContainText('/spec/workers');
  });

  test('a page beside the app is not taken for the app', async ({ page }) => {
    const site = await serveBuild((path) => (path === '/slides/' ? 'The slides' : undefined));
    await driving(page, site.url).open();
    await isCached(page);
    await page.goto(`${site.url}slides/`);
    await expect(page.locator('body')).toHaveText('The slides');
    site.close();
  });

  test('a link to a file that was opened before works offline', async ({ page }) => {
    const file = readFileSync('src/state/fixtures/v1/playground.patchbay.json', 'utf8');
    const site = await serveBuild((path) => (path === '/talk.patchbay.json' ? file : undefined));
    const app = driving(page, site.url);
    await app.open('#file=talk');
    await isCached(page);
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('talk.patchbay.json'))))
      .toBe(true);
    site.close();
    await app.click('New');
    await app.open('?from=chat#file=talk');
    await expect(app.pane('Patch')).toContainText('finalizers: null');
  });

  test('a new release waits for the tab of a first visit, and keeps its edits', async ({ page }) => {
    let release = '';
    const site = await serveBuild((path) =>
      path === '/sw.js' ? readFileSync('dist/app/sw.js', 'utf8') + release : undefined,
    );
    const app = driving(page, site.url);
    await app.open({ original: 'a: 1', strategy: 'merge-patch' });
    await isCached(page);
    await app.paste('Modified', 'a: 2');
    // A new service worker takes over only once the old one has no request to answer.
    await expect(app.findings).toContainText('Changes');
    release = '\n// The next release.';
    await expect(async () => {
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(page.getByText('A new version')).toBeVisible({ timeout: 2000 });
    }).toPass();
    await Promise.all([page.waitForEvent('load'), app.click('Reload')]);
    await app.expectCopy('Copy the patch').toEqual({ a: 2 });
    site.close();
  });
});
