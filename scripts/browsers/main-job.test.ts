import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fixture, serveBuild } from '../../e2e/app.ts';
import { BROWSERS } from './drivers.ts';

const ORIGINAL = fixture('deployment.yaml');
const MODIFIED = ORIGINAL.replace('image: shop/checkout:2.0', 'image: shop/checkout:2.1').replace(
  / +- name: DEBUG\n +value: verbose\n/,
  '',
);
const configMap = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  key: ${value}\n`;
const MODIFIER = process.platform === 'darwin' ? Key.COMMAND : Key.CONTROL;
const region = (name) => `section[aria-label="${name}"]`;

describe.each(BROWSERS.filter(({ isAvailable }) => isAvailable))('$name', ({ start }) => {
  let session, driver, site;
  beforeAll(async () => {
    session = await start();
    driver = session.driver;
    await driver.manage().window().setRect({ width: 1280, height: 800 });
  });
  afterAll(() => session?.close());

  /** Each port is an origin of its own, so nothing is stored for it. */
  async function openFresh(fragment = '') {
    site = await serveBuild();
    onTestFinished(site.close);
    await driver.get(site.url + fragment);
  }
  const find = (locator) => driver.wait(until.elementLocated(locator), 60_000);
  const click = async (label) =>
    (await find(By.xpath(`//button[@aria-label="${label}" or contains(., "${label}")]`))).click();
  const expectText = (selector) =>
    expect.poll(async () =>
      (await driver.executeScript((css) => document.querySelector(css)?.textContent, selector))?.replaceAll(
        '\u00a0',
        ' ',
      ),
    );
  const press = (key) => driver.actions().keyDown(MODIFIER).sendKeys(key).keyUp(MODIFIER).perform();
  /** Monaco takes no click on a text that it has not painted yet. */
  const focus = (name) =>
    driver.wait(async () => {
      await (await find(By.css(`${region(name)} .monaco-editor`))).click();
      return driver.executeScript((css) => document.activeElement.matches(css), `${region(name)} textarea`);
    }, 30_000);

  /** Through the browser's own clipboard, which a page may fill only at a user's key. */
  async function paste(name, text) {
    await driver.executeScript((value) => {
      const field = Object.assign(document.createElement('textarea'), { id: 'copied', value });
      document.body.append(field);
      field.focus({ preventScroll: true });
      field.select();
    }, text);
    await press('c');
    await driver.executeScript(() => document.querySelector('#copied').remove());
    await focus(name);
    await press('a');
    await press('v');
    await expectText(`${region(name)} .view-lines`).toMatch(/\S/);
  }

  test('pasted and typed objects get their patch, its directives and the answer', async () => {
    await openFresh();
    await expectText(region('Answer')).toContain('200 OK');
    await click('New');
    await paste('Original', ORIGINAL);
    await paste('Modified', MODIFIED);
    await expectText(region('Answer')).toMatch(/200 OK.*checkout:2\.1/);
    await expectText(`${region('Patch')} .monaco-editor .directive`).toContain('$setElementOrder');
    await expectText(region('Result')).toContain('checkout:2.1');
    await driver.actions().sendKeys('}').perform();
    await expectText(region('Answer')).toContain('Modified has an error');
    await press('z');
    await expectText(region('Answer')).toContain('200 OK');
  });

  test('files make a release, whose list chooses the object', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'patchbay-browsers-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await openFresh('#strategy=helm3');
    for (const [name, value] of [
      ['Original', 'old'],
      ['Modified', 'new'],
    ]) {
      const maps = Array.from({ length: 40 }, (_, index) =>
        configMap(`storefront-${index}`, `${value}-${index}`),
      );
      writeFileSync(join(folder, `${value}.yaml`), maps.join('---\n'));
      await find(By.css(`${region(name)} .monaco-editor`));
      await (await find(By.css(`${region(name)} input[type=file]`))).sendKeys(join(folder, `${value}.yaml`));
    }
    await expectText(region('Objects')).toContain('40 updated');
    await (await find(By.css('label[title$="storefront-3"]'))).click();
    await expectText(region('Result')).toContain('new-3');
    await expectText(region('Original')).toContain('name: storefront-3');
  });

  test('Share copies a link that opens the same case elsewhere', async () => {
    await openFresh(`#${new URLSearchParams({ original: ORIGINAL, modified: MODIFIED })}`);
    await expectText(region('Answer')).toContain('200 OK');
    await click('Share');
    await expectText('[role=dialog]').toContain('The link is copied');
    const field = await find(By.css('[role=dialog] input[readonly]'));
    await openFresh(new URL(await field.getAttribute('value')).hash);
    await expectText(region('Answer')).toMatch(/200 OK.*checkout:2\.1/);
  });

  test('Recent has what New replaced, also after a reload', async () => {
    await openFresh();
    await click('New');
    await paste('Original', configMap('mine', 'old'));
    await paste('Modified', configMap('mine', 'kept'));
    await expectText(region('Result')).toContain('kept');
    await click('New');
    await click('Recent');
    await expectText('[role=dialog]').toContain('ConfigMap mine');
    await driver.navigate().refresh();
    await click('Recent');
    await click('ConfigMap mine');
    await expectText(region('Result')).toContain('kept');
  });
});
