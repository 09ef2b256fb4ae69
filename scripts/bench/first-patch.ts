import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const BUILD = 'dist/app';

/** In kB, gzipped. */
export const BUDGETS = { firstPatch: 225, build: 2000 };

const kilobytes = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(BUILD, file))).length, 0) / 1000;

export const sizeOfBuild = (): number =>
  kilobytes(readdirSync(BUILD, { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.')));

/** The deferred parts are held back, so whatever else is fetched before the patch shows was needed for it. */
export async function openFirstPatch(page: Page, address: string) {
  const needed = new Set<string>();
  let releaseMonaco = () => {};
  const held = new Promise<void>((resolve) => (releaseMonaco = resolve));
  let isAnswered = false;
  await page.context().route('**/*.js', async (route) => {
    const file = new URL(route.request().url()).pathname;
    // These are asked for when the first answer has come.
    isAnswered ||= /Monaco|Resizable|Insights/.test(file);
    if (isAnswered) await held;
    else needed.add(file);
    await route.continue();
  });
  await page.goto(address);
  const patch = page.getByRole('region', { name: 'Patch', exact: true });
  await patch.locator('.directive').first().waitFor();
  const layout = () =>
    page.evaluate(
      `JSON.stringify([...document.querySelectorAll('.pane, .directive')].map((each) => Math.round(each.getBoundingClientRect().top / 4)))`,
    );
  const before = await layout();
  releaseMonaco();
  await patch.locator('.monaco-editor .directive').first().waitFor();
  return { kilobytes: kilobytes([...needed]), hasMoved: before !== (await layout()) };
}
