import {
  auditEvent,
  auditLogOf,
  clientLogOf,
  fightingVersions,
  storedDeployment,
  watchOf,
} from '../src/engine/testing/logs.ts';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

const CONFLICT =
  'Error: UPGRADE FAILED: conflict occurred while applying object lab/api apps/v1, Kind=Deployment: Apply failed with 1 conflict: conflict with "scaler" using apps/v1: .spec.replicas';
const LIVE = storedDeployment({ manager: 'scaler', replicas: 7 }, 5);
const MANIFEST = JSON.stringify({
  ...LIVE,
  metadata: { name: 'api', namespace: 'lab' },
  spec: { ...LIVE.spec, replicas: 2 },
  status: undefined,
});

/** All that the browser keeps of the views. */
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test('an error in any pane is explained, and Undo takes it back', async ({ app, page }) => {
  await app.open();
  await app.paste('Live', CONFLICT);
  await expect(app.pane('Answer')).toContainText('Deployment lab/api: scaler owns spec.replicas');
  await expect(
    app.pane('Findings').getByRole('list', { name: 'Ways out' }).getByRole('listitem'),
  ).toHaveCount(3);
  await expect(app.pane('Findings')).toContainText('kubectl get deployment.apps api -n lab');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.pane('Live')).toContainText('worker-7');
  await expect(app.pane('Evidence')).toBeHidden();
});

test('“Why was it refused?” is one box, which goes on from the error to a checked cure', async ({ app }) => {
  await app.open();
  await app.click('Why was it refused?');
  await expect(app.pane('Modified')).toBeHidden();
  await expect(app.pane('Evidence').getByRole('textbox')).toBeFocused();
  await app.paste('Evidence', CONFLICT.replace(/.*Deployment: /, 'error: '));
  await expect(app.pane('Answer')).toContainText('Refused');
  await app.paste('Evidence', JSON.stringify(LIVE));
  await expect(app.pane('Findings')).toContainText('Live has 7 at spec.replicas, owned by scaler');
  await app.paste('Evidence', MANIFEST);
  await expect(app.pane('Evidence')).toContainText('refused for the same reason');
  await app.click('Drop the field', app.findings);
  await expect(app.pane('Answer')).toContainText('200 OK');
  await expect(app.pane('Evidence')).toContainText('do not get this refusal');
});

test('an error that is not about a write gets “cannot tell”', async ({ app }) => {
  await app.open();
  await app.paste('Modified', 'Unable to connect to the server: dial tcp 10.0.0.1:443: i/o timeout');
  await expect(app.pane('Answer')).toContainText('Cannot tell');
});

test('kubectl’s log fills the panes, and its token is kept nowhere', async ({ app, page }) => {
  const after = JSON.stringify(storedDeployment({ manager: 'kubectl', replicas: 3 }, 6));
  await app.open();
  await app.paste('Patch', clientLogOf(JSON.stringify(LIVE), '{"spec":{"replicas":3}}', '200 OK', after));
  await expect(app.pane('Answer')).toContainText('Changes spec.replicas to 3');
  await expect.poll(() => stored(page)).toContain('uid-of-api');
  expect(await stored(page)).not.toContain('t0ps3cret');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.pane('Live')).toContainText('worker-7');
  await expect(app.pane('Patch')).not.toContainText('curl');
});

test('a watch becomes a timeline with its fight, whose steps can be made one’s own', async ({
  app,
  visit,
}) => {
  await app.open();
  await app.paste('Original', watchOf(fightingVersions(5)));
  await expect(app.pane('Answer')).toContainText(
    /Observed.*from 7 to 2.*scaler and release keep undoing each other/,
  );
  await expect(app.pane('Steps').getByRole('img', { name: 'Observed' })).toHaveCount(4);
  await expect(app.pane('Result')).not.toContainText('readyReplicas');
  await expect((await visit(await app.share())).pane('Findings')).toContainText('keep undoing each other');
  await app.click('Make it my own');
  await app.paste('Step', 'metadata: {labels: {tried: a-cure}}');
  await expect(app.pane('Answer')).toContainText(/200 OK.*tried|200 OK.*metadata.labels/);
});

test('a dropped audit log offers its objects, explains a refusal, and is taken back', async ({
  app,
  page,
}) => {
  const refused = auditEvent({
    requestURI: '/api/v1/namespaces/lab/pods',
    verb: 'create',
    userAgent: 'kube-controller-manager/v1',
    objectRef: { name: 'worker' },
    responseStatus: {
      code: 403,
      message: 'pods "worker" is forbidden: exceeded quota: team, requested: pods=1',
    },
  });
  await app.open();
  await app.openFile('Modified', 'audit.log', `${auditLogOf(fightingVersions(5))}${refused}{"kind":"Ev`);
  await expect(app.pane('Findings')).toContainText('keep undoing each other');
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(app.pane('Live')).toContainText('worker-7');

  await app.openFile('Modified', 'audit.log', auditLogOf(fightingVersions(5)) + refused);
  await page.getByLabel('Object in the log').selectOption({ label: 'Pod lab/worker: 1 write, refused' });
  await expect(app.pane('Answer')).toContainText(/403 Forbidden.*The quota team has no room/);
});

test('axe finds no violation beside an error or a log', async ({ app, page }) => {
  await app.open();
  for (const [text, said] of [
    [CONFLICT, 'owns'],
    [watchOf(fightingVersions(9)), 'undoing'],
  ]) {
    await app.paste('Live', text);
    await expect(app.pane('Answer')).toContainText(said);
    await expect(page.locator('.pane .static-code')).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
  }
});
