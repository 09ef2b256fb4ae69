import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';

test('a lesson’s edits and answers outlast another lesson and a reload', async ({ app, page }) => {
  await app.open('#view=learn&lesson=finalizer-race');
  await page.getByRole('group', { name: 'Question' }).getByRole('button').nth(2).click();
  await app.choose('Strategic merge');
  await app.click('All lessons');
  await page.getByRole('link', { name: /JSON Patch paths/ }).click();
  await expect(app.pane('Lesson')).not.toContainText('You changed this step');
  await page.reload();
  await app.open('#view=learn&lesson=finalizer-race');
  await expect(app.pane('Lesson')).toContainText(/Right\..*You changed this step/s);
  await expect(app.pane('Result')).toContainText('200 OK');
});

test('neither a wrong file nor a link replaces your lesson', async ({ app, page }) => {
  const open = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  await app.open('#view=learn');
  await open('{title: Ours, summary: S, minutes: 1, steps: [{title: Written here, text: T}]}');
  await app.click('All lessons');
  await open('kind: Pod');
  await expect(page.getByRole('alert').filter({ hasText: 'This lesson cannot be opened' })).toBeVisible();
  await app.open(readFileSync('src/state/fixtures/v1/learn.link', 'utf8').trim());
  await expect(app.pane('Patch')).toContainText('a: 3');
  await app.click('All lessons');
  await app.click('Your lesson');
  await expect(app.pane('Lesson')).toContainText('Written here');
});
