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
