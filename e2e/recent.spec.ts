import { readFileSync } from 'node:fs';
import { driving, expect, test } from './app.ts';

const configMap = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  a: b\n`;
const released = (name) => readFileSync(`src/state/fixtures/v1/${name}`, 'utf8').trim();
const entries = (page) => page.getByRole('dialog', { name: 'Recent' }).getByRole('listitem');

async function reopen(app, page, name) {
  await app.click('Recent');
  await app.click(name, entries(page));
}

test('a timeline that a link replaced is in Recent after a reload, and so is the link’s', async ({
  app,
  page,
}) => {
  await app.open('#view=timeline');
  await app.click('New');
  await app.paste('Step', configMap('mine'));
  await app.open(released('timeline.link'));
  await expect(app.pane('Result')).toContainText('409');
  await page.reload();
  await reopen(app, page, /ConfigMap mine Timeline/);
  await expect(app.pane('Step')).toContainText('name: mine');
  await reopen(app, page, /Deployment/);
  await expect(app.pane('Result')).toContainText('409');
  await app.click('Recent');
  await expect(entries(page)).toHaveCount(2);
});

test('Back does not lay a link over later edits', async ({ app, page }) => {
  await app.open({ original: configMap('linked') });
  for (const name of ['Timeline', 'Playground']) await page.getByRole('link', { name }).click();
  await app.paste('Original', configMap('later'));
  await page.goBack();
  await page.goBack();
  await expect(page.getByText('that work stays')).toBeVisible();
  await expect(app.pane('Original')).toContainText('name: later');
  await app.click('Open the link again');
  await expect(app.pane('Original')).toContainText('name: linked');
});

test('two steps back that are announced together do not lay a link over later edits', async ({
  app,
  page,
}) => {
  await app.open({ original: configMap('linked') });
  await page.getByRole('link', { name: 'Timeline' }).click();
  await page.getByRole('link', { name: 'Playground' }).click();
  await app.paste('Original', configMap('later'));
  await expect(app.pane('Original')).toContainText('name: later');
  await page.evaluate(() => {
    const repeat = () => dispatchEvent(new HashChangeEvent('hashchange'));
    addEventListener('popstate', () => queueMicrotask(() => [repeat(), repeat()]), { once: true });
    history.go(-2);
  });
  await expect(page.getByText('that work stays')).toBeVisible();
  await expect(app.pane('Original')).toContainText('name: later');
});

test('two tabs share one list, in which work is renamed, pinned, deleted and cleared', async ({
  app,
  page,
  context,
}) => {
  const second = await context.newPage();
  await driving(second, app.url).open();
  await driving(second, app.url).click('Recent');
  await expect(second.getByRole('dialog')).toContainText(/Nothing is set aside.*keeps the last 100/);
  await app.open({ original: configMap('one') });
  await app.paste('Original', configMap('two'));
  await app.click('New');
  await expect(entries(second)).toHaveText([
    /ConfigMap two.*Strategic merge · before another case/,
    /ConfigMap one.*Strategic merge · before Original changed/,
  ]);

  await app.click('Recent');
  await app.click('Rename', entries(page).last());
  await page.keyboard.type('The outage\n');
  await app.click('Pin', entries(page).last());
  await expect(entries(second)).toHaveText([/The outage/, /ConfigMap two/]);
  await app.click('Delete', entries(page).last());
  await expect(entries(second)).toHaveText([/The outage/]);
  await app.click('Put it back');
  await expect(entries(second)).toHaveCount(2);

  await app.click('Recent');
  await app.click('Clear all');
  await app.click('Clear for good');
  await expect(entries(second)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Take back the last change' })).toBeDisabled();
  await expect
    .poll(() => page.evaluate(() => JSON.stringify([localStorage, sessionStorage])))
    .not.toContain('ConfigMap');
});

test('the work of a closed tab outlasts another tab’s edits', async ({ app, page, context }) => {
  await app.open();
  await expect(app.pane('Result')).toContainText('200 OK');
  const second = await context.newPage();
  await driving(second, app.url).open({ original: configMap('closed') });
  await expect.poll(() => page.evaluate(() => localStorage['patchbay.playground'])).toContain('closed');
  await second.close();
  await app.choose('Merge patch');
  await reopen(app, page, /ConfigMap closed/);
  await expect(app.pane('Original')).toContainText('name: closed');
});

test('two open tabs leave Recent empty, and one that closes leaves its last work', async ({
  app,
  page,
  context,
}) => {
  const second = driving(await context.newPage(), app.url);
  await app.open({ original: configMap('left') });
  await second.open({ original: configMap('right') });
  const typeIn = async (tab, word) => {
    await tab.focus('Original');
    await tab.page.keyboard.press('ControlOrMeta+End');
    await tab.page.keyboard.type(`#${word}`);
    await expect.poll(() => page.evaluate(() => localStorage['patchbay.playground'])).toContain(word);
  };
  await app.click('Recent');
  await expect(page.getByRole('dialog')).toContainText(/keeps the last 100/);
  const before = await entries(page).count();
  await page.keyboard.press('Escape');
  for (const round of [1, 2, 3]) {
    await typeIn(second, `r${round}`);
    await typeIn(app, `l${round}`);
  }
  await app.click('Recent');
  await expect(page.getByRole('dialog')).toContainText(/keeps the last 100/);
  await expect(entries(page)).toHaveCount(before);
  await second.page.close();
  await expect(entries(page)).toHaveCount(before + 1);
  await page.keyboard.press('Escape');
  await reopen(app, page, /ConfigMap right/);
  await expect(app.pane('Original')).toContainText('#r1#r2#r3');
});

test('work that the database could not take yet arrives with the next visit', async ({ app, page }) => {
  await app.open({ original: configMap('waiting') });
  await expect(app.pane('Original')).toContainText('waiting');
  await page.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await app.click('New');
  await expect(page.getByText('Recent could not take')).toBeVisible();
  await page.reload();
  await app.click('Recent');
  await expect(entries(page)).toHaveText([/ConfigMap waiting/]);
});

test('storage that the first release wrote opens whole', async ({ app, page }) => {
  const stored = JSON.parse(released('storage.json'));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  for (const view of ['playground', 'timeline', 'webhook', 'schema']) {
    await app.open(`#view=${view}`);
    await app.click('Share');
    await expect(page.getByText('The link is copied')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), app.click('Save as a file')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).inputs).toMatchObject(
      JSON.parse(stored[`patchbay.${view}`]).inputs,
    );
    await page.keyboard.press('Escape');
  }
  await app.open('#view=learn');
  await expect(app.pane('Patch')).toContainText('a: 3');
  await app.click('All lessons');
  await expect(page.getByRole('listitem').filter({ hasText: 'The finalizer race' })).toContainText(
    'Step 2 of 4',
  );
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
