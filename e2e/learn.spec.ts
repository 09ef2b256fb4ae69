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

test('a lesson is not done while its last question is open', async ({ app, page }) => {
  const card = page.getByRole('listitem').filter({ hasText: 'Lists: replaced or merged' });
  await app.open('#view=learn&lesson=lists&step=3');
  await app.click('All lessons');
  await expect(card).toContainText('Step 2 of 3');
  await page.goBack();
  await app.click('Reveal');
  await app.click('Finish');
  await expect(card).toContainText('Done');
});

test('Back and the Learn tab leave a lesson, and a later visit does not present', async ({ app, page }) => {
  const link = page.getByRole('link', { name: /The finalizer race/ });
  await app.open('#view=learn');
  for (const leave of [() => page.goBack(), () => page.getByRole('link', { name: 'Learn' }).click()]) {
    await link.click();
    await expect(app.pane('Lesson')).toBeVisible();
    await leave();
    await expect(link).toBeVisible();
  }
  await link.click();
  await app.click('Present');
  await page.goto('about:blank');
  await app.open('#view=learn');
  await expect(app.pane('Lesson')).toContainText('Two controllers clean up');
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('the presenter’s keys outlast a click on a strategy', async ({ app, page }) => {
  await app.open('#view=learn&lesson=five-strategies&present=1');
  await app.choose('Merge patch');
  await page.keyboard.press('ArrowRight');
  await expect(app.pane('Lesson')).toContainText('2 of 5');
  await app.choose('Strategic merge');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('the links within Learn work in an embed, each time', async ({ app, page }) => {
  await app.open('?embed#view=learn');
  for (const name of [/The finalizer race/, /The finalizer race/, /Directives and markers/]) {
    await page.getByRole('link', { name }).click();
    await app.click('All lessons');
  }
  await page.getByRole('link', { name: /Present the/ }).click();
  await expect(app.pane('Lesson')).toContainText('1 of 19');
});

test('what a step folds opens at a click, and its named lines follow an edit', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open('#view=learn&lesson=lists&step=2');
  const live = app.pane('Live');
  await expect(live.locator('.view-lines')).not.toContainText('apiVersion');
  await live.locator('.lesson-fold').first().click();
  await expect(live.locator('.lesson-fold')).toHaveCount(0);
  await app.focus('Live');
  await page.keyboard.press('ControlOrMeta+Home');
  await expect(live.locator('[data-pointed]')).toHaveAttribute('data-pointed', '17 18');
  await page.keyboard.press('Enter');
  await expect(live.locator('[data-pointed]')).toHaveAttribute('data-pointed', '18 19');
});

test('a teacher’s slips are listed by line, and the lesson opens', async ({ app, page }) => {
  const step = 'title: Look\n    text: T\n    inputs: {stratgy: apply}\n    panes: [Results]';
  const asked = 'question: {ask: Q, choices: [Yes, No], answer: No, because: B}';
  const buffer = Buffer.from(`title: T\nsummary: S\nminutes: 1\nsteps:\n  - ${step}\n    ${asked}\n`);
  await app.open('#view=learn');
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer });
  await expect(app.pane('Lesson').getByRole('alert')).toContainText(/Line 7.*strategy\?.*Line 8.*Result\?/);
  await app.click('No');
  await page.reload();
  await expect(app.pane('Lesson')).toContainText('Right.');
});
