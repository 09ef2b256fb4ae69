import { expect, test } from './app.ts';

const web = (image) => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: "${image}"}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: menu}
`;

test('the example of Update shows the loop, and is compared and exported as an update', async ({ app }) => {
  await app.open({});
  await app.click('Examples');
  await app.click(/an operator that never rests/);
  await expect(app.pane('Answer')).toContainText('Each update drops');
  await expect(await app.tab('Compare')).toContainText('Update');
  await expect(await app.tab('Export')).toContainText('kubectl replace');
});

test('in a release a restart is in the list and the answer, and is no finding', async ({ app }) => {
  await app.open({ strategy: 'kubectl-apply', original: web('web:1'), modified: web('web:2') });
  await expect(app.pane('Objects')).toContainText('restarts pods');
  await expect(app.pane('Answer')).toContainText('Restarts pods.');
  await expect(app.pane('Objects')).not.toContainText('finding');
  await expect(await app.tab('Command')).toContainText('The pod template changes');
});
