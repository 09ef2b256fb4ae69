import { formatDocument, parseDocuments, runTimeline } from '../src/engine/index.ts';
import { crdOf } from '../src/engine/testing/crds.ts';
import { expect, test } from './app.ts';

const menu = (data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'menu' }, data });
const [, { object }] = runTimeline({
  steps: [
    { action: 'apply', manager: 'new-ci', object: menu({ soup: 'leek' }) },
    { action: 'apply', manager: 'old-ci', object: menu({ soup: 'leek', cake: 'plum' }) },
  ],
});
const live = formatDocument(object, 'yaml');

test('Live alone shows its owners, and a guarded command retires one', async ({ app }) => {
  await app.open({ live });
  const owners = app.pane('Owners');
  await expect(app.pane('Answer')).toContainText('2 managers own fields of ConfigMap menu');
  const card = owners
    .getByRole('listitem')
    .filter({ has: app.page.getByRole('heading', { name: 'old-ci' }) });
  await expect(card.getByText('data.cake').first()).toBeVisible();
  await expect(owners).toContainText('Shared by new-ci (Apply) and old-ci (Apply)');

  await card.getByRole('combobox').selectOption('Retire it, and remove what it alone keeps');
  await expect(card).toContainText('Removes data.cake');
  expect(await app.copied('Copy the command')).toMatch(
    /resourceVersion","value":"2"[^]*"remove","path":"\/data\/cake"/,
  );
  await app.click('Show the whole result');
  await expect(app.pane('Answer')).toContainText('200 OK');
});

test('a Live without managedFields gets the command that prints them', async ({ app }) => {
  await app.open({ live: formatDocument(menu({}), 'yaml') });
  await expect(app.pane('Owners')).toContainText(
    'kubectl get configmaps menu -n default -o yaml --show-managed-fields',
  );
});

test('a fragment gets one command, its dry run and its undoing', async ({ app }) => {
  await app.open({ live, modified: 'data: {soup: pea}' });
  const command = await app.tab('Command');
  await expect(command).toContainText(`--patch '{"data":{"soup":"pea"}}'`);
  await command.getByText('Try it first').first().click();
  await expect(command.getByText(/--dry-run=server/).first()).toBeVisible();
  await command.getByText('Undo it afterwards').click();
  await expect(command).toContainText(`--patch '{"data":{"soup":"leek"}}'`);
  await command.getByRole('checkbox', { name: 'Remove what Modified leaves out' }).check();
  await expect(command).toContainText('"cake":null');
});

const yaml = (value) => formatDocument(value, 'yaml');
const finalized = (finalizers) => yaml({ ...menu({}), metadata: { name: 'menu', finalizers } });
const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: nginx}]
`;
const tick = (app) => app.page.getByRole('checkbox', { name: 'Remove what Modified leaves out' });

test('removing your last finalizer names it, and leaves the other', async ({ app }) => {
  await app.open({
    original: finalized(['acme.io/mine']),
    modified: yaml(menu({})),
    live: finalized(['acme.io/mine', 'acme.io/theirs']),
  });
  await expect(await app.tab('Command')).toContainText(
    '{"metadata":{"$deleteFromPrimitiveList/finalizers":["acme.io/mine"]}}',
  );
  await expect(await app.tab('Export')).toContainText(/Take care: .*theirs/);
});

for (const [what, modified, says] of [
  [
    'an undo names only its key',
    'spec: {template: {spec: {nodeSelector: {disk: ssd}}}}',
    '"nodeSelector":{"disk":null}',
  ],
  ['an unknown field is named', 'spec: {replicass: 3}', /no field replicass[^]*There is no command/],
  [
    'Recreate takes rollingUpdate away',
    'spec: {strategy: {type: Recreate}}',
    /200 OK[^]*kubectl patch[^]*rollingUpdate/,
  ],
]) {
  test(`in Command, ${what}`, async ({ app }) => {
    await app.open({ live: WEB, modified });
    await expect(await app.tab('Command')).toContainText(says);
  });
}

test('a kind with no CRD is named by its kind and group', async ({ app }) => {
  const attachment =
    'apiVersion: k8s.cni.cncf.io/v1\nkind: NetworkAttachmentDefinition\nmetadata: {name: a}\nspec: {config: a}\n';
  await app.open({ live: attachment, modified: 'spec: {config: b}' });
  await expect(await app.tab('Command')).toContainText(
    'patch networkattachmentdefinition.v1.k8s.cni.cncf.io/a',
  );
});

test('a refused change of a CRD is not met with advice to delete it', async ({ app }) => {
  const crd = (scope) => yaml(crdOf('Shelf', {}, { scope }));
  await app.open({ original: crd('Namespaced'), modified: crd('Cluster') });
  await expect(app.findings).toContainText(/Keep what Live has\. .*deletes every object of its kind/);
  await expect(app.findings).not.toContainText('make it again');
});

test('editing your own args loses nothing', async ({ app }) => {
  const withArgs = (level) => WEB.replace('nginx', `nginx, args: [${level}]`);
  const steps = [{ action: 'apply', manager: 'kubectl', object: parseDocuments(withArgs('info'))[0] }];
  await app.open({
    strategy: 'apply',
    live: yaml(runTimeline({ steps })[0].object),
    modified: withArgs('debug'),
  });
  await expect(app.findings).toContainText(/pods/);
  await expect(app.findings).not.toContainText('atomic list');
});

test('the tick is in Undo, the reload and the link, and ends with its object', async ({
  app,
  page,
  visit,
}) => {
  await app.open({ live, modified: 'data: {soup: pea}' });
  const command = await app.tab('Command');
  await tick(app).check();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(tick(app)).not.toBeChecked();
  await tick(app).check();
  await expect(tick(await visit(await app.share()))).toBeChecked();
  await page.reload();
  await expect(command).toContainText('"cake":null');

  await app.paste('Live', yaml({ ...menu({ soup: 'leek', tea: 'mint' }), metadata: { name: 'other' } }));
  await expect(command).toContainText(`--patch '{"data":{"soup":"pea"}}'`);
  await expect(tick(app)).not.toBeChecked();
});

test('the choice in Owners is in the link and the reload, and ends with its object', async ({
  app,
  page,
  visit,
}) => {
  const choice = (where) => where.page.getByRole('combobox', { name: 'Retire or fold old-ci (Apply)' });
  await app.open({ live });
  await choice(app).selectOption('forget');
  await expect(choice(await visit(await app.share()))).toHaveValue('forget');
  await page.reload();
  await expect(choice(app)).toHaveValue('forget');
  await app.paste('Live', live.replace('name: menu', 'name: other'));
  await expect(choice(app)).toHaveValue('');
});

test('the choice in Export is in Undo and the link', async ({ app, page, visit }) => {
  const choice = (where) => where.page.getByRole('combobox', { name: 'Export as' });
  await app.open({ live, modified: 'data: {soup: pea}' });
  await app.tab('Export');
  await choice(app).selectOption('curl');
  await expect(choice(await visit(await app.share()))).toHaveValue('curl');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(choice(app)).toHaveValue('kubectl');
});

test('Helm’s --force does not become Flux’s force', async ({ app, page }) => {
  await app.open({ strategy: 'helm3', original: yaml(menu({ a: '1' })), modified: yaml(menu({ a: '2' })) });
  await app.click('Options');
  await page.getByRole('checkbox', { name: '--force' }).check();
  await page.keyboard.press('Escape');
  await app.click(/^More/);
  await app.click(
    /^Flux/,
    page
      .getByRole('dialog', { name: 'More' })
      .getByRole('listitem')
      .filter({ hasNotText: /^Flux.{0,3}Helm/ }),
  );
  await app.click('Options');
  await expect(page.getByRole('checkbox', { name: 'spec.force' })).not.toBeChecked();
});

for (const [how, drop] of Object.entries({
  'the generated patch is back': (app) => app.click('Back to the generated patch'),
  'another patch is pasted over it': (app) => app.paste('Patch', 'spec: {replicas: 4}'),
})) {
  test(`a command’s manager and subresource go when ${how}`, async ({ app }) => {
    await app.open({ live: WEB, modified: 'spec: {replicas: 2}' });
    await app.paste(
      'Patch',
      `kubectl patch deploy web --subresource=scale --field-manager=ci -p '{"spec":{"replicas":3}}'`,
    );
    const exported = await app.tab('Export');
    await expect(exported).toContainText('--subresource=scale --field-manager=ci');
    await drop(app);
    await expect(exported).toContainText(/kubectl patch[^]*"replicas":[24]/);
    await expect(exported).not.toContainText(/--subresource|--field-manager/);
  });
}
