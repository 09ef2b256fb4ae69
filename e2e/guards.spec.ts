import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

const NAMESPACE = `apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
`;
const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: app # the shop itself
          image: nginx
          resources: {requests: {cpu: 500m}}
`;
const QUOTA =
  'apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: compute, namespace: shop}\nspec: {hard: {requests.cpu: 1}}\n';
const FIX = 'Add the missing securityContext';

test('a restricted Namespace and a plain Deployment show no pods, why, and a fix', async ({ app, page }) => {
  await app.open();
  await expect(app.pane('Answer')).toContainText('No guards given');
  await app.paste('Modified', `${NAMESPACE}---\n${DEPLOYMENT}`);
  await expect(app.pane('Answer')).toContainText('Stored, but no pods');
  await expect(app.pane('Answer')).toContainText('Guards: Pod Security');
  await expect(app.pane('Objects').getByRole('radio').first()).toHaveAccessibleName(
    /web stored, but no pods/,
  );
  await expect(app.findings).toContainText('Namespace shop enforces restricted');
  await expect(app.findings).toContainText('must run as a non-root user');
  await expect(app.findings.getByRole('button', { name: FIX })).toBeInViewport();
  expect((await new AxeBuilder({ page }).include('.answer').analyze()).violations).toEqual([]);

  await app.click(FIX);
  await expect(app.pane('Answer')).toContainText('201 Created');
  await expect(app.pane('Objects')).not.toContainText('no pods');
  await app.focus('Modified');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  expect(await app.clipboard()).toMatch(/enforce: restricted[^]*# the shop itself[^]*runAsNonRoot: true/);
});

test('the Cluster pane offers its command, says what it holds, and guards one workload', async ({ app }) => {
  await app.open({ strategy: 'kubectl-apply', modified: DEPLOYMENT });
  await expect(app.pane('Answer')).toContainText('No guards given');
  await app.click('Cluster');
  await expect
    .poll(() => app.copied('Copy kubectl get for guards'))
    .toMatch(/^kubectl get namespaces,.* --namespace=shop -o yaml$/);
  await app.paste('Cluster', 'hard: {pods: 1}');
  await expect(app.pane('Cluster').getByRole('alert')).toContainText('nothing that a cluster holds');
  await app.paste('Cluster', QUOTA);
  await expect(app.pane('Cluster')).toContainText('1 ResourceQuota');
  await expect(app.pane('Answer')).toContainText('Stored, but only 2 of 3 pods');
  await expect(app.findings).toContainText('ResourceQuota compute has no room');
});

test('a Secret in the Cluster pane stays out of a link', async ({ app, visit }) => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: Zq8-plum-41x}\n';
  await app.openSaved('playground', { strategy: 'kubectl-apply', modified: DEPLOYMENT, crd: secret });
  await expect(app.pane('Cluster')).toContainText('Zq8-plum-41x');
  const other = await visit(await app.share());
  await expect(other.pane('Cluster')).toContainText('password');
  await expect(other.pane('Cluster')).not.toContainText('Zq8-plum-41x');
});

test('the example opens on its finding, and its fix cures both guards', async ({ app }) => {
  await app.open();
  await app.click('Examples');
  await app.click(/Stored, but no pods/);
  await expect(app.pane('Answer')).toContainText('Guards: Pod Security, quota');
  await app.click(`${FIX} and resources`);
  await expect(app.pane('Answer')).toContainText('201 Created');
});

test('the Cluster pane’s advice fits it on a laptop, and a phone turns to its tab', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open();
  await app.click('Cluster');
  const footer = await app
    .pane('Cluster')
    .getByRole('button', { name: /^Copy kubectl/ })
    .boundingBox();
  const advice = await app.pane('Cluster').getByText('/openapi/v3').boundingBox();
  expect(advice.y + advice.height).toBeLessThan(footer.y);
  await app.click('Cluster');
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('tab', { name: 'Result' })).toBeVisible();
  await app.click('Cluster');
  await expect(app.pane('Cluster')).toBeVisible();
});
