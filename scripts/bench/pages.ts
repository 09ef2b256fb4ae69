import { chromium, type Page } from '@playwright/test';
import { serve } from '../../src/cli/serve.ts';
import { playground, type PlaygroundInputs } from '../../src/inputs/playground.ts';
import { writeSavedFile } from '../../src/state/saved-file.ts';
import { launchOptions } from '../browser.ts';
import { BUILD } from './first-patch.ts';
import { generatedRelease } from './generated-release.ts';
import { engine, variables, withEnv } from './workloads.ts';

export const browser = await chromium.launch(launchOptions());
export const paneOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const addressOf = async (savedFile?: string) => (await serve(BUILD, 0, savedFile)).address;

export async function newPage(): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    bypassCSP: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.setDefaultTimeout(240_000);
  return page;
}

const savedFileOf = (inputs: Partial<PlaygroundInputs>) =>
  writeSavedFile({ view: 'playground', inputs: playground(inputs) });

/** Opens a saved file, with the cursor at the end of the first line in sight of Modified that matches. */
export async function openAt(savedFile: string, line: RegExp): Promise<Page> {
  const page = await newPage();
  await page.goto(await addressOf(savedFile));
  await page.locator('[aria-label=Answer][aria-busy=false]').waitFor();
  await paneOf(page, 'Result').locator('.monaco-editor').waitFor();
  await paneOf(page, 'Modified').locator('.monaco-editor .view-line', { hasText: line }).first().click();
  await page.keyboard.press('End');
  return page;
}

/** Three Deployments with this many variables, at an annotation that Modified has changed. */
export function openObjects(count: number): Promise<Page> {
  const text = (edit: string) =>
    engine.formatDocument(
      { ...withEnv(variables(count)), metadata: { name: 'checkout', annotations: { edit } } },
      'yaml',
    );
  return openAt(savedFileOf({ original: text('a'), modified: text('b'), live: `${text('a')}\n` }), /edit:/);
}

/** The 130-object release, at the end of a line of the object with this kind and name. */
export async function openRelease(
  kind: string,
  name: string,
  key: string,
  hasLargeCrd = false,
): Promise<Page> {
  const texts = generatedRelease(10, hasLargeCrd);
  const page = await openAt(
    savedFileOf({ ...texts, strategy: 'apply', chosen: `${kind} ${name}` }),
    new RegExp(`^kind:\\s${kind}$`),
  );
  const start = texts.modified.indexOf(`kind: ${kind}\nmetadata:\n  name: ${name}\n`);
  const between = texts.modified.slice(start, texts.modified.indexOf(` ${key}: `, start));
  for (let down = between.split('\n').length - 1; down > 0; down--) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  return page;
}
