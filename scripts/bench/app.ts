import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { median, printFigures, type Figure } from './figures.ts';
import { BUDGETS, openFirstPatch, sizeOfBuild } from './first-patch.ts';
import { tooManyObjects } from './many-objects.ts';
import { addressOf, browser, newPage, openAt, openObjects, openRelease, paneOf } from './pages.ts';

async function sizes(): Promise<Figure[]> {
  const page = await newPage();
  const { kilobytes, hasMoved } = await openFirstPatch(page, await addressOf());
  await page.close();
  return [
    { what: 'Script before the first patch', value: kilobytes, unit: 'kB', atMost: BUDGETS.firstPatch },
    { what: 'The whole build', value: sizeOfBuild(), unit: 'kB', atMost: BUDGETS.build },
    { what: 'Layout moves when Monaco comes', value: Number(hasMoved), unit: 'times', atMost: 0 },
  ];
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

async function typing(
  page: Page,
  where: string,
  keys: number,
  pauseMs: number,
  atMost?: number,
): Promise<Figure[]> {
  await page.evaluate(STOPWATCH);
  for (let key = 1; key <= keys; key++) {
    await page.waitForTimeout(pauseMs);
    await page.keyboard.press('x');
    await page.waitForFunction(`times.Result.length >= ${key}`, undefined, { polling: 200 });
  }
  const { Result = [], Modified = [] } = await page.evaluate<Record<string, number[]>>('times');
  await page.close();
  const from = `median of ${keys}; the letter shows in ${Math.round(median(Modified))} ms`;
  return [{ what: `Key to painted result, ${where}`, value: median(Result), unit: 'ms', atMost, from }];
}

async function pastingTooMany(): Promise<Figure[]> {
  const text = tooManyObjects();
  const page = await openObjects(1);
  // Made in the page, as sending it there takes longer than all the rest.
  await page.evaluate(`navigator.clipboard.writeText((${tooManyObjects.toString()})())`);
  await page.keyboard.press('ControlOrMeta+a');
  const start = performance.now();
  await page.keyboard.press('ControlOrMeta+v');
  await paneOf(page, 'Modified').getByText('limit of 2,000').waitFor();
  const value = (performance.now() - start) / 1000;
  // What was pasted is still there.
  await paneOf(page, 'Modified')
    .locator('.view-line', { hasText: /some\svalue/ })
    .first()
    .waitFor();
  await page.close();
  return [
    {
      what: `A paste of 2,001 objects in ${Math.round(text.length / 1e6)} MB is refused`,
      value,
      unit: 's',
      atMost: 3.2,
    },
  ];
}

const LARGE_CRD = ['CustomResourceDefinition', 'part0s.bench.example.com', 'description'] as const;

/** A saved file, to measure a release of your own at an image of its worst object. */
const [ownRelease] = process.argv.slice(2);
printFigures(
  'The app, by the clock',
  ownRelease
    ? await typing(await openAt(readFileSync(ownRelease, 'utf8'), /image:/), 'your release', 21, 500)
    : [
        ...(await sizes()),
        ...(await typing(await openObjects(42), '3 kB objects', 21, 300)),
        ...(await typing(await openRelease('Deployment', 'part0', 'image'), 'a release', 21, 500, 50)),
        ...(await typing(await openRelease(...LARGE_CRD, true), 'a 1 MB CRD in a release', 7, 2000, 150)),
        ...(await typing(await openObjects(15_500), '1 MB objects', 5, 6000, 300)),
        ...(await pastingTooMany()),
      ],
);
await browser.close();
process.exit();
