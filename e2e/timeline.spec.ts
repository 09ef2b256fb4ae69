import { expect, test } from './app.ts';

for (const [way, replicas, owners] of [
  ['Force', 2, 'deployer'],
  ['Drop the field', 6, 'autoscaler'],
  ['Take the current value', 6, /autoscaler and deployer|deployer and autoscaler/],
]) {
  test(`“${way}” ends the conflict with the autoscaler`, async ({ app }) => {
    await app.open('#view=timeline');
    await expect(app.pane('Result')).toContainText('conflict with "autoscaler"');
    await app.click(way, app.pane('Findings'));
    await expect(app.pane('Result')).toContainText('200 OK');
    await app
      .expectCopy('Copy the result')
      .toMatchObject({ spec: { replicas, template: { spec: { containers: [{ image: 'shop/web:1.5' }] } } } });
    await expect(
      app
        .pane('Ownership')
        .getByRole('row', { name: /spec\.replicas/ })
        .getByRole('cell')
        .last(),
    ).toContainText(owners);
  });
}

test('steps are moved, added and deleted, and the link has them', async ({ app, visit }) => {
  await app.open('#view=timeline');
  await app.click('Move the step up');
  await expect(app.pane('Steps')).not.toContainText('409');
  await app.click('Add');
  await app.pane('Step').getByLabel('Action').selectOption('delete');
  await expect(app.pane('Steps')).toContainText('404');
  await expect((await visit(await app.share())).pane('Steps')).toContainText(/Delete.*404/);
  await app.click('Delete the step');
  await expect(app.pane('Steps')).not.toContainText('404');
});

test('the Playground’s case is carried over, and a naive replay marks where it diverges', async ({
  app,
  page,
}) => {
  await app.open();
  await app.click('Examples');
  await app.click(/conflict with the autoscaler/);
  await expect(app.pane('Result')).toContainText('409');
  await app.click('Open in Timeline');
  await expect(app.pane('Steps')).toContainText('409');
  await page.getByLabel('Replay as a naive fake client').check();
  await expect(app.pane('Findings')).toContainText('Diverges at step 1 No conflicts');
});
