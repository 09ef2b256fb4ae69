import { fightingVersions, watchOf } from '../src/engine/testing/logs.ts';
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

test('a naive replay gives no all-clear on steps that it does not replay', async ({ app }) => {
  const body = '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {b: c}}';
  const open = (...actions) =>
    app.openSaved('timeline', {
      steps: actions.map((action) => ({ action, manager: 'me', body })),
      at: 1,
      naive: true,
    });
  await open('helm4', 'argocd');
  await expect(app.pane('Findings')).toContainText(
    /nothing was compared.*Helm 4 and Argo CD are not replayed/,
  );
  await open('flux', 'apply');
  await expect(app.pane('Findings')).toContainText(/Flux.* are not replayed/);
  await expect(app.pane('Findings')).not.toContainText('the same values');
  await open('create', 'apply');
  await expect(app.pane('Findings')).toContainText('the same values');
});

test('the Answer line follows the step, and says what stands in its way', async ({ app }) => {
  await app.open('#view=timeline');
  await expect(app.pane('Answer')).toContainText(/409 Conflict.*Step 3.*autoscaler owns spec.replicas/);
  await app.click('Previous step');
  await expect(app.pane('Answer')).toContainText(/200 OK.*Step 2: Changes spec.replicas to 6/);
  await app.paste('Step', 'spec: [');
  await expect(app.pane('Answer')).toContainText('Step 2 cannot be read');
});

test('the example of a fight names it', async ({ app }) => {
  await app.open('#view=timeline');
  await app.click('Examples');
  await app.click(/^A fight/);
  await expect(app.pane('Answer')).toContainText('autoscaler and deployer keep undoing each other');
});

test('in a long timeline, the list and the chart keep the current step in sight', async ({ app }) => {
  await app.open('#view=timeline');
  await app.openFile('Step', 'watch.yaml', watchOf(fightingVersions(61)));
  const expectInSight = async (at) => {
    const current = app.pane('Steps').locator('[aria-current]');
    await expect(current.locator('.step-number')).toHaveText(String(at));
    await expect(current).toBeInViewport({ ratio: 0.9 });
    await expect(
      app.pane('Ownership').getByRole('button', { name: `Step ${at}`, exact: true }),
    ).toBeInViewport({ ratio: 0.9 });
    await expect(app.pane('Ownership').getByRole('rowheader').first()).toBeInViewport({ ratio: 0.9 });
  };
  await expectInSight(60);
  for (let at = 60; at > 50; at--) await app.click('Previous step');
  await expectInSight(50);
});
