import { expect, test } from './app.ts';

test('a whole lesson is walked by keyboard in presenter mode, and is remembered', async ({ app, page }) => {
  await app.open('#view=learn&lesson=finalizer-race&present=1');
  const lesson = app.pane('Lesson');
  await expect(lesson).toContainText('What does the server answer');
  await expect(app.pane('Live')).toBeVisible();
  await expect(app.pane('Result')).toHaveCount(0);
  await expect(page.getByRole('navigation')).toBeHidden();
  for (const [key, said, verdict] of [
    ['3', 'Right.', '422'],
    ['ArrowRight', 'Say what to remove', '200 OK'],
    ['PageUp', 'Two controllers clean up', '422'],
    ['PageDown', '2 of 4', '200 OK'],
    ['PageDown', 'Does it work here too?'],
    ['1', 'Not quite.', '415'],
    ['ArrowRight', 'Lock, and retry', '409'],
  ]) {
    await page.keyboard.press(key);
    await expect(lesson).toContainText(said);
    if (verdict) await expect(app.pane('Result')).toContainText(verdict);
  }
  await expect(app.pane('Patch').locator('.line-pointed')).toBeVisible();
  expect(page.url()).toContain('lesson=finalizer-race&step=4');
  await page.keyboard.press('Escape');
  await app.click('Finish');
  await page.reload();
  await expect(page.getByRole('listitem').filter({ hasText: 'The finalizer race' })).toContainText('Done');
});

test('a step can be edited and reset', async ({ app }) => {
  await app.open('#view=learn&lesson=finalizer-race&step=2');
  await app.choose('Merge patch');
  await expect(app.pane('Result')).toContainText('422');
  await app.click('Reset this step');
  await expect(app.pane('Result')).toContainText('200 OK');
});

test('the reference works out each example', async ({ app, page }) => {
  await app.open('#view=learn&lesson=reference');
  const entry = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: '$retainKeys' }) });
  await expect(entry.locator('.directive')).toHaveText('$retainKeys');
  await entry.getByRole('link').click();
  await expect(app.pane('Result')).toContainText('200 OK');
});

test('a teacher’s file opens, stays text, and is shared by link', async ({ app, page, visit }) => {
  const text = '<img src=https://example.com/a.png onerror=alert(1)> [a](javascript:alert(1))';
  await app.open('#view=learn');
  const file = {
    title: 'Mine',
    summary: 'One step.',
    minutes: 1,
    steps: [
      { title: 'Look', text, inputs: { strategy: 'merge-patch', original: { a: 1 }, modified: { a: 2 } } },
    ],
  };
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(JSON.stringify(file)) });
  await expect(app.pane('Lesson')).toContainText(text);
  const other = await visit(await app.share());
  await expect(other.pane('Patch')).toContainText('a: 2');
  await expect(other.pane('Lesson').locator('img, a')).toHaveCount(0);
});
