import { expect, test } from './app.ts';

const PLAIN = { original: 'a: 1\n', modified: 'a: 2\n', strategy: 'merge-patch' };
const [UNDO, REDO] = ['ControlOrMeta+z', 'ControlOrMeta+Shift+z'];

test('one stack holds every pane and choice, and typing goes on where it was undone', async ({
  app,
  page,
}) => {
  await app.open(PLAIN);
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('b: 3');
  await app.paste('Original', 'a: 5');
  await app.choose('JSON Patch');
  await app.click('Use the whole screen');
  await app.click('Show the other panes');
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press(UNDO);
  await expect(page.getByRole('radio', { name: 'Merge patch' })).toBeChecked();
  await page.keyboard.press(UNDO);
  await expect(app.pane('Original')).toContainText('a: 1');
  await page.keyboard.press(UNDO);
  await expect(app.pane('Modified')).not.toContainText('b: 3');
  await page.keyboard.press(REDO);
  await page.keyboard.type('4');
  await app.expectCopy('Copy the patch').toEqual({ a: 2, b: 34 });
});

test('a typed patch outlasts a change of format, and the generated patch', async ({ app, page }) => {
  await app.open(PLAIN);
  await app.paste('Patch', 'a: 7 # why');
  await page.getByRole('radio', { name: 'JSON', exact: true }).click();
  await expect(app.pane('Patch')).toContainText('"a": 7');
  await page.getByRole('radio', { name: 'YAML' }).click();
  await expect(app.pane('Patch')).toContainText('# why');
  await app.click('Back to the generated patch');
  await expect(app.pane('Patch')).toContainText('a: 2');
  await app.click('Undo');
  await expect(app.pane('Patch')).toContainText('# why');
});

test('Ctrl+Z brings a deleted step back, and writes over no other', async ({ app, page }) => {
  await app.open('#view=timeline');
  await app.click('Previous step');
  const before = await app.share();
  await app.click('Delete the step');
  await app.focus('Step');
  await page.keyboard.press(UNDO);
  expect(await app.share()).toBe(before);
});

test('after New, neither its Undo nor the old result comes back over a paste', async ({ app, page }) => {
  await app.open(PLAIN);
  await expect(app.pane('Result')).toContainText('a: 2');
  await app.click('New');
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  await expect(undo).toBeVisible();
  await app.paste('Original', 'b: 1: 2');
  await expect(app.pane('Result')).toContainText('once the error is put right');
  await expect(undo).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Copy the patch' })).toBeDisabled();
});

test('a broken step shows its own last result only, and a replay claims no more than it ran', async ({
  app,
  page,
}) => {
  await app.open('#view=timeline');
  await expect(app.pane('Result')).toContainText('409');
  await app.paste('Step', 'b: 1: 2');
  await expect(app.pane('Result')).toContainText('the last good result');
  await app.click('Previous step');
  await expect(app.pane('Result')).toContainText('200 OK');
  await app.click('Next step');
  await expect(app.pane('Result')).toContainText('The result appears once this step');
  await app.click('New');
  await page.getByLabel('Replay as a naive fake client').check();
  await expect(app.pane('Findings')).toContainText('nothing was compared');
});

test('Timings keeps its run when enlarged, and is dimmed while a later result is awaited', async ({
  app,
  page,
}) => {
  await app.open(PLAIN);
  const timings = await app.tab('Timings');
  await expect(timings).toContainText('Bars are medians', { timeout: 90_000 });
  const figures = await timings.getByRole('table').textContent();
  await app.click('Use the whole screen');
  await expect(app.pane('Original')).toBeHidden();
  expect(await timings.getByRole('table').textContent()).toBe(figures);
  await app.click('Show the other panes');
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await app.paste('Modified', 'a: 3');
  await expect(timings.locator('.stale')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy the result' })).toBeDisabled();
});
