import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { parse } from 'yaml';

export { expect };

/** Every test runs under a sub-path, as a static host may serve the build. */
const SUB_PATH = '/tools/patchbay/';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

export async function listen(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The production build. `rewrite` may change a file's text, as a new release would. */
export async function serveBuild(rewrite = (_path) => undefined) {
  const files = sirv('dist/app', { dev: true });
  const host = await listen((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    const script = rewrite(request.url);
    if (script === undefined) files(request, response);
    else response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
  });
  return { ...host, url: host.origin + SUB_PATH };
}

export function driving(page, url) {
  const pane = (name) => page.getByRole('region', { name, exact: true });
  const click = (name, within = page) =>
    within.getByRole('button', { name, exact: typeof name === 'string' }).click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const focus = async (name) => {
    await pane(name).locator('.monaco-editor').waitFor();
    await pane(name)
      .getByRole('textbox', { name: `${name} editor` })
      .focus();
  };
  const app = {
    page,
    url,
    pane,
    click,
    clipboard,
    focus,
    open: (parts = '') =>
      page.goto(url + (typeof parts === 'string' ? parts : `#${new URLSearchParams(parts)}`)),
    /** For inputs that a plain link cannot carry. */
    async openSaved(view, inputs) {
      await app.open(`#view=${view}`);
      await click('Share');
      const buffer = Buffer.from(JSON.stringify({ patchbay: 1, view, inputs }));
      await page
        .getByRole('dialog')
        .locator('input[type=file]')
        .setInputFiles({ name: 'saved.patchbay.json', mimeType: 'application/json', buffer });
      await page.keyboard.press('Escape');
    },
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    async tab(name) {
      await page.getByRole('tab', { name }).click();
      return page.getByRole('tabpanel', { name });
    },
    findings: page.getByRole('tabpanel', { name: 'Findings' }),
    async paste(name, text) {
      await focus(name);
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('ControlOrMeta+v');
    },
    /** Monaco starts to listen for the pointer a moment after it appears. */
    expectHover: (target, text) =>
      expect(async () => {
        await page.mouse.move(0, 0);
        await target.hover({ position: { x: 20, y: 8 } });
        await expect(page.getByRole('tooltip').filter({ visible: true })).toContainText(text, {
          timeout: 3000,
        });
      }).toPass({ timeout: 30_000 }),
    async openFile(name, fileName, content) {
      await focus(name);
      await pane(name)
        .locator('input[type=file]')
        .setInputFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(content) });
    },
    /** Holds a real file or folder over a pane's first line, and gives the way to let go of it. */
    async dragOver(name, path) {
      await focus(name);
      const { x, y } = await pane(name).locator('.view-lines').boundingBox();
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      const send = (type, point = { x: x + 20, y: y + 8 }) =>
        session.send('Input.dispatchDragEvent', { type, ...point, data });
      await send('dragEnter');
      await send('dragOver');
      return { drop: () => send('drop'), moveAway: () => send('dragOver', { x: 2, y: 2 }) };
    },
    drop: async (name, path) => (await app.dragOver(name, path)).drop(),
    async copied(button) {
      await click(button);
      return clipboard();
    },
    /** Editors draw only the lines in view, so whole texts are read through their Copy buttons. */
    expectCopy: (button) => expect.poll(async () => parse(await app.copied(button))),
    async share() {
      await click('Share');
      await expect(page.getByText('The link is copied')).toBeVisible();
      const link = await clipboard();
      await page.keyboard.press('Escape');
      return link;
    },
  };
  return app;
}

export const test = base.extend({
  site: [
    async ({}, provide) => {
      const site = await serveBuild();
      await provide(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** What any page logs as an error, or asks of another origin. It fails the test. */
  faults: async ({ page }, provide) => {
    const faults = [];
    const watch = (watched) => {
      watched.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      watched.on('pageerror', (error) => faults.push(error.stack));
      watched.on('request', (request) => {
        const isOwn =
          request.isNavigationRequest() ||
          request.url().startsWith('data:') ||
          new URL(request.url()).origin === new URL(request.frame().url()).origin;
        if (!isOwn) faults.push(request.url());
      });
    };
    watch(page);
    await provide(watch);
    expect(faults).toEqual([]);
  },

  app: ({ page, site, faults: _ }, provide) => provide(driving(page, site.url)),

  /** Opens a link as someone else would: in a browser that knows nothing. */
  visit: async ({ browser, site, faults }, provide) => {
    const context = await browser.newContext();
    await provide(async (link) => {
      const page = await context.newPage();
      faults(page);
      await page.goto(link);
      return driving(page, site.url);
    });
    await context.close();
  },
});
