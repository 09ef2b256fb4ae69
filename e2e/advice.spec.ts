import { formatDocument, runTimeline } from '../src/engine/index.ts';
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
  expect(await app.copied('Copy the command')).toMatch(/--field-manager=old-ci[^]*resourceVersion: "2"/);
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
