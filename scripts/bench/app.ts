import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { serve } from '../../src/cli/serve.ts';
import { playground } from '../../src/inputs/playground.ts';
import { writeSavedFile } from '../../src/state/saved-file.ts';
import { launchOptions } from '../browser.ts';
import { generatedRelease } from './generated-release.ts';
import { heapsOf } from './heaps.ts';
import { engine, median, variables, withEnv } from './workloads.ts';

const BUILD = 'dist/app';
const browser = await chromium.launch(launchOptions());
const kilobytes = (files: string[]) =>
  `${Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(join(BUILD, file))).length, 0) / 1000)} kB`;
const paneOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const newPage = () =>
  browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block', bypassCSP: true });

/** The deferred parts are held back, so whatever else is fetched before the patch shows was needed for it. */
async function firstPatch() {
  const page = await newPage();
  const scripts = new Set<string>();
  let releaseMonaco = () => {};
  const held = new Promise<void>((resolve) => (releaseMonaco = resolve));
  let needed: string[] | undefined;
  await page.context().route('**/*.js', async (route) => {
    const file = new URL(route.request().url()).pathname;
    // These are asked for when the first answer has come.
    if (/Monaco|Resizable|Insights/.test(file)) needed ??= [...scripts];
    if (needed) await held;
    scripts.add(file);
    await route.continue();
  });
  await page.goto(await serve(BUILD, 0));
  await paneOf(page, 'Patch').locator('.directive').first().waitFor();
  const layout = () =>
    page.evaluate(
      `JSON.stringify([...document.querySelectorAll('.pane, .directive')].map((each) => Math.round(each.getBoundingClientRect().top / 4)))`,
    );
  const before = await layout();
  releaseMonaco();
  await paneOf(page, 'Patch').locator('.monaco-editor .directive').first().waitFor();
  return {
    'Script before the first patch': kilobytes(needed ?? [...scripts]),
    'Layout moves when Monaco comes': String(before !== (await layout())),
  };
}

/** Notes, for each key, the time until the frame after the Result shows it, and until the editor does. */
const STOPWATCH = `window.times = { Result: [], Modified: [] };
  addEventListener('keydown', ({ timeStamp }) => {
    for (const name in times) {
      const lines = document.querySelector('[aria-label=' + name + '] .view-lines');
      const before = lines.textContent;
      const observer = new MutationObserver(() => {
        if (lines.textContent === before) return;
        observer.disconnect();
        // A ResizeObserver's first call comes in the frame that paints the change, and the timer after that frame.
        const frame = new ResizeObserver(() => {
          frame.disconnect();
          setTimeout(() => times[name].push(performance.now() - timeStamp));
        });
        frame.observe(document.body);
      });
      observer.observe(lines, { childList: true, subtree: true, characterData: true });
    }
  }, true)`;

/** Opens three Deployments, with the cursor at the end of a label's value that Modified has changed. */
async function openForTyping(count: number) {
  const text = (edit: string) =>
    engine.formatDocument(
      { ...withEnv(variables(count)), metadata: { name: 'checkout', annotations: { edit } } },
      'yaml',
    );
  const page = await newPage();
  await page.goto(
    await serve(
      BUILD,
      0,
      writeSavedFile({
        view: 'playground',
        inputs: playground({ original: text('a'), modified: text('b'), live: `${text('a')}\n` }),
      }),
    ),
  );
  await paneOf(page, 'Result')
    .locator('.monaco-editor')
    .getByText('edit')
    .first()
    .waitFor({ timeout: 120_000 });
  await paneOf(page, 'Modified').locator('.view-line', { hasText: 'edit:' }).click();
  await page.keyboard.press('End');
  return { page, size: `${Math.round(text('a').length / 1000)} kB` };
}

async function timeKeys(page: Page, size: string, keys: number, pauseMs: number) {
  await page.evaluate(STOPWATCH);
  for (let key = 1; key <= keys; key++) {
    await page.waitForTimeout(pauseMs);
    await page.keyboard.press('x');
    await page.waitForFunction(`times.Result.length >= ${key}`, undefined, { polling: 200 });
  }
  const { Result = [], Modified = [] } = await page.evaluate<Record<string, number[]>>('times');
  return {
    [`Key to painted result, ${size}`]: `${Math.round(median(Result))} ms`,
    [`Key to painted letter, ${size}`]: `${Math.round(median(Modified))} ms`,
  };
}

async function typing(count: number, keys: number, pauseMs: number) {
  const { page, size } = await openForTyping(count);
  const times = await timeKeys(page, size, keys, pauseMs);
  await page.close();
  return times;
}

/** Types in an image of the worst object. `file` is a saved file, to measure a release of your own. */
async function release(file?: string) {
  const saved = file
    ? readFileSync(file, 'utf8')
    : writeSavedFile({
        view: 'playground',
        inputs: playground({ ...generatedRelease(), strategy: 'apply' }),
      });
  const page = await newPage();
  await page.goto(await serve(BUILD, 0, saved));
  await page.locator('[aria-label=Answer][aria-busy=false] .answer-verdict').waitFor({ timeout: 240_000 });
  await paneOf(page, 'Modified')
    .locator('.view-line', { hasText: /image:/ })
    .first()
    .click();
  await page.keyboard.press('End');
  const times = await timeKeys(page, 'a release', 21, 500);
  const heaps = async () => {
    for (let edit = 0; edit < 100; edit++)
      await page.keyboard.press(edit % 2 ? 'x' : 'Backspace', { delay: 150 });
    return `${(await heapsOf(page)).map((bytes) => Math.round(bytes / 1e6)).join(' + ')} MB`;
  };
  const figures = {
    ...times,
    'Page and workers after 100 keys': await heaps(),
    'After 200': await heaps(),
    'After 300': await heaps(),
  };
  await page.close();
  return figures;
}

async function memory() {
  const { page } = await openForTyping(20);
  const session = await page.context().newCDPSession(page);
  const round = async () => {
    await paneOf(page, 'Modified').locator('.view-line', { hasText: 'edit:' }).click();
    await page.keyboard.press('End');
    for (let edit = 0; edit < 500; edit++) await page.keyboard.press(edit % 2 ? 'Backspace' : 'x');
    for (let change = 1; change <= 100; change++) {
      await page
        .getByRole('navigation')
        .getByRole('link')
        .nth(change % 5)
        .click();
      await page
        .locator(change % 5 === 4 ? '.lessons .card' : '.monaco-editor')
        .first()
        .waitFor();
    }
    await page.waitForTimeout(2000);
    await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [
      await session.send('Runtime.getHeapUsage'),
      await session.send('Memory.getDOMCounters'),
    ];
    return `${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes, ${page.workers().length} workers`;
  };
  return {
    'After 500 edits and 100 views': await round(),
    'After as many again': await round(),
    'And again': await round(),
  };
}

const files = readdirSync(BUILD, { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.'));
const [ownRelease] = process.argv.slice(2);
console.table(
  ownRelease
    ? await release(ownRelease)
    : {
        ...(await firstPatch()),
        'The whole build': kilobytes(files),
        ...(await typing(42, 31, 300)),
        ...(await typing(15_500, 5, 6000)),
        ...(await release()),
        ...(await memory()),
      },
);
await browser.close();
process.exit();
