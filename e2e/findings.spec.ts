import { expect, test } from './app.ts';

const configMap = (data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: tides}\ndata: {${data}}\n`;

test('where the owners decide, each outcome is shown with the command that settles it', async ({ app }) => {
  await app.open({ modified: configMap('high: x'), live: configMap('low: x'), strategy: 'apply' });
  await expect(app.pane('Answer')).toContainText(/It depends/i);
  await expect(app.findings).toContainText(
    /applied only what.*Adds data.high\..*applied all.*removes data.low/,
  );
  await expect(app.findings).toContainText('--show-managed-fields');
});

test('what only Live has is listed quietly, and its fix removes it', async ({ app }) => {
  const [original, modified] = [configMap('high: x'), configMap('high: z')];
  await app.open({ original, modified, live: configMap('high: x, low: x'), strategy: 'merge-patch' });
  await expect(app.findings).toContainText('Only in Live If you meant to remove data.low');
  await app.click('Remove data.low', app.findings);
  await expect(app.findings).toContainText('removes data.low');
});

test('a fix says what it costs', async ({ app }) => {
  const [original, modified, live] = ['a', 'b', 'c'].map((value) => configMap(`high: ${value}`));
  await app.open({ original, modified, live, strategy: 'apply' });
  await expect(app.findings).toContainText(/Force\s*Overwrites their value of data.high/);
});
