import { stringify } from 'yaml';
import { app as container, configMap, deployment } from '../src/engine/testing/objects.ts';
import { expect, test } from './app.ts';

test('a directive inside a list’s item has its colour and its hover', async ({ app }) => {
  const listening = (containerPort) =>
    stringify(deployment({ containers: [container({ ports: [{ containerPort }] })] }));
  await app.open({ strategy: 'strategic-merge-patch', original: listening(80), modified: listening(81) });
  await app.focus('Patch');
  const directive = app.pane('Patch').locator('.directive', { hasText: '$setElementOrder/ports' });
  await app.expectHover(directive, /Sets the order of ports/);
});

test('JSON that is typed key by key is what the pane holds', async ({ app, page }) => {
  const patch = '{"spec":{"replicas":47}}';
  await app.open({ strategy: 'merge-patch', live: stringify(deployment()) });
  await app.focus('Patch');
  await page.keyboard.type(patch, { delay: 40 });
  await expect(app.pane('Result')).toContainText(/replicas:\s47/);
  expect(await app.copied('Copy the patch')).toBe(patch);
});

test('on a phone, a patch stays above its result while it is typed', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open({ strategy: 'strategic-merge-patch', live: stringify(deployment()) });
  await app.tab('Patch, Owners');
  await app.focus('Patch');
  await page.keyboard.type('[{"op":"remove","path":"/spec/replicas"}]', { delay: 40 });
  await expect(app.pane('Answer')).toContainText('needs the type JSON Patch');
  await expect(page.getByRole('tabpanel').getByRole('heading', { level: 2 })).toHaveText(['Patch', 'Result']);
});

test('the line about a field in a list stays one line', async ({ app, page }) => {
  await app.open({
    original: stringify(deployment()),
    modified: stringify(deployment()).replace('web:1', 'web:2'),
  });
  await app.pane('Result').locator('.view-line', { hasText: 'web:2' }).click();
  const about = page.getByRole('status', { name: 'About this line' });
  await expect(about).toContainText('containers[');
  expect(
    await about
      .locator('code')
      .first()
      .evaluate((code) => {
        const tops = [...code.getClientRects()].map(({ top }) => top);
        return new Set(tops).size;
      }),
  ).toBe(1);
});

test('no two managers have the same letter', async ({ app }) => {
  const names = Array.from({ length: 28 }, (_, index) => `m${index}`);
  const managedFields = names.map((manager) => ({
    manager,
    operation: 'Apply',
    apiVersion: 'v1',
    fieldsType: 'FieldsV1',
    fieldsV1: { 'f:data': { [`f:${manager}`]: {} } },
  }));
  const live = configMap(Object.fromEntries(names.map((name) => [name, 'a'])), { managedFields });
  await app.open({ strategy: 'merge-patch', live: stringify(live), patch: 'data: {m0: b}' });
  const chips = app.pane('Live').locator('.owner-chip');
  await expect(chips).toHaveCount(28);
  const letters = await chips.evaluateAll((all) =>
    all.map((chip) => getComputedStyle(chip, '::before').content),
  );
  expect(new Set(letters).size).toBe(28);
});
