import { heapsOf } from './heaps.ts';
import { browser, openObjects, openRelease, paneOf } from './pages.ts';

async function inRelease() {
  const page = await openRelease('Deployment', 'part0', 'image');
  const heaps = async () => {
    for (let edit = 0; edit < 100; edit++)
      await page.keyboard.press(edit % 2 ? 'x' : 'Backspace', { delay: 150 });
    return `${(await heapsOf(page)).map((bytes) => Math.round(bytes / 1e6)).join(' + ')} MB`;
  };
  const figures = {
    'Page and workers after 100 keys': await heaps(),
    'After 200': await heaps(),
    'After 300': await heaps(),
  };
  await page.close();
  return figures;
}

async function acrossViews() {
  const page = await openObjects(20);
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

console.table({ ...(await inRelease()), ...(await acrossViews()) });
await browser.close();
process.exit();
