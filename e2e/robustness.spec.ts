import AxeBuilder from '@axe-core/playwright';
import { driving, expect, test } from './app.ts';

const PLAIN = { original: 'a: 1\n', modified: 'a: 2\n', strategy: 'merge-patch' };

test('markup stays text in every pane, hover and tab, and `__proto__` is a key', async ({ app, page }) => {
  const markup = '<img src=x class=planted>[a](https://example.com)';
  const object = (entries) =>
    `{"apiVersion":"example.com/v1","kind":"Note","metadata":{"name":"a"},"spec":{${entries}}}`;
  const key = JSON.stringify(markup);
  await app.open({
    original: object(`${key}:[${key}]`),
    modified: object(`"__proto__":{"x":${key}}`),
    strategy: 'merge-patch',
  });
  await app.click(/Options/);
  await page.getByLabel('Field manager').fill(markup);
  await page.keyboard.press('Escape');
  await expect(app.pane('Result')).toContainText('__proto__');
  await app.expectHover(app.pane('Patch').locator('.monaco-editor .directive'), markup);
  const planted = page.locator('.planted, a[href*="example.com"], a[data-href*="example.com"]');
  await expect(planted).toHaveCount(0);
  for (const tab of ['Findings', 'Compare', 'Export']) {
    await expect(await app.tab(tab)).toContainText(markup);
    await expect(planted).toHaveCount(0);
  }
  await app.click('Open in Timeline');
  await expect(app.pane('Ownership')).toContainText(markup);
  await expect(planted).toHaveCount(0);
});

test('a crashed worker is replaced, with nothing lost', async ({ app, page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.workers = [];
    window.Worker = class extends Real {
      constructor(url, options) {
        super(url, options);
        if (String(url).includes('engine')) window.workers.push(this);
      }
    };
  });
  await app.open(PLAIN);
  await expect(app.findings).toContainText('Changes');
  await page.evaluate(() =>
    window.workers.forEach((worker) => (worker.terminate(), worker.dispatchEvent(new Event('error')))),
  );
  await app.paste('Modified', 'a: 3');
  await app.expectCopy('Copy the patch').toEqual({ a: 3 });
});

test('a stuck worker is replaced, with nothing lost', async ({ app, page }) => {
  await page.clock.install();
  await app.open(PLAIN);
  await expect(app.findings).toContainText('Changes');
  for (const worker of page.workers().filter((each) => each.url().includes('engine')))
    await worker.evaluate(() => (self.postMessage = () => {}));
  await app.paste('Modified', 'a: 3');
  await expect(async () => {
    await page.clock.fastForward(50_000);
    await expect(app.pane('Patch')).toContainText('a: 3', { timeout: 8000 });
  }).toPass();
});

test('full storage and a denied clipboard are each said, and the work goes on', async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const deny = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
    Object.assign(navigator.clipboard, { write: deny, writeText: deny });
  });
  await app.open(PLAIN);
  await app.choose('JSON Patch');
  await expect(page.getByText('Browser storage is full or blocked')).toBeVisible();
  await expect(app.pane('Patch')).toContainText('op: replace');
  await app.click('Share');
  await expect(page.getByRole('dialog')).toContainText('did not allow copying');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1\./);
});

test('two tabs each keep their own work', async ({ app, page, context }) => {
  const second = await context.newPage();
  const tabs = [
    [app, page, 'a: 3'],
    [driving(second, app.url), second, 'a: 4'],
  ];
  for (const [tab, , text] of tabs) {
    await tab.open(PLAIN);
    await tab.paste('Modified', text);
    await expect(tab.pane('Patch')).toContainText(text);
  }
  for (const [tab, own, text] of tabs) {
    await own.reload();
    await expect(tab.pane('Patch')).toContainText(text);
  }
});

const SCREENS = {
  '': '200 OK',
  '#view=timeline': 'Take the current value',
  '#view=webhook': 'Decoding removes',
  '#view=schema': 'Before',
  '#view=learn': 'JSON Patch paths',
  '#view=learn&lesson=reference': 'Edit this example',
  '#view=learn&lesson=lists': 'What happens to',
};

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in any view, in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const expectNone = async (where) => {
      await expect(page.locator('.pane .static-code')).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(
            ({ id, nodes }) =>
              `${id}: ${nodes
                .slice(0, 3)
                .map(({ html, any }) => html.slice(0, 150) + (any[0]?.message ?? ''))
                .join(' | ')}`,
          ),
          where,
        )
        .toEqual([]);
    };
    for (const [address, text] of Object.entries(SCREENS)) {
      await app.open(address);
      await expect(page.getByRole('main')).toContainText(text);
      await expectNone(address);
    }
    await app.open('#view=playground');
    for (const [tab, text] of [
      ['Compare', 'Sends'],
      ['Export', 'kubectl patch'],
      ['Timings', 'Server-side apply'],
    ]) {
      await expect(await app.tab(tab)).toContainText(text);
      await expectNone(tab);
    }
    for (const panel of ['Share', /Options/, 'Help and shortcuts', 'Examples']) {
      await app.click(panel);
      await expect(page.getByRole('dialog')).not.toBeEmpty();
      await expectNone(String(panel));
      await page.keyboard.press('Escape');
    }
  });
}
