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

test('the talk starts clean after a rehearsal, by its button and by its link', async ({ app, page }) => {
  const rehearse = async () => {
    await page.keyboard.press('PageDown');
    await expect(app.pane('Lesson')).toContainText('How does it remove');
    await expect(app.pane('Lesson')).not.toContainText(/Leaving a key out|You changed this step/);
    await page.keyboard.press('2');
    await expect(app.pane('Lesson')).toContainText('Right.');
  };
  await app.open('#view=learn');
  for (let round = 0; round < 2; round++) {
    await page.getByRole('link', { name: /Present the/ }).click();
    await expect(app.pane('Lesson')).toContainText('1 of 19');
    await rehearse();
    await app.choose('JSON Patch');
    await app.click('Stop presenting');
    await app.click('All lessons');
  }
  await app.open('#view=learn&lesson=talk&step=2&present=1');
  await expect(app.pane('Lesson').getByRole('button', { name: 'Reveal' })).toBeVisible();
});

test('a lesson file names what would spoil a step', async ({ app, page }) => {
  const step = [
    'title: Look',
    'text: T',
    'text: Again',
    'view: webhook',
    'inputs: {raw: "[a"}',
    'panes: []',
    'question: {ask: Q, choices: [a, b, a], answer: a, because: B}',
    'expect: {approach: best}',
  ].join('\n    ');
  const buffer = Buffer.from(`title: T\nsummary: S\nminutes: 1\nsteps:\n  - ${step}\n`);
  await app.open('#view=learn');
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer });
  await expect(app.pane('Lesson').getByRole('alert').locator('p')).toHaveText([
    /^Line 9.*Raw cannot be read/,
    /^Line 7.*text is written twice/,
    /^Line 10.*panes is empty/,
    /^Line 11.*a is listed twice/,
    /^Line 12.*best is no approach/,
  ]);
  await expect(page.getByRole('group', { name: 'Question' }).getByRole('button')).toHaveCount(2);
});
