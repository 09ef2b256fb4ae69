import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from './app.ts';

const map = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  soup: ${value}\n`;
const FILES = {
  'base/kustomization.yaml': 'resources: [menu.yaml]\n',
  'base/menu.yaml': map('menu', 'leek'),
  'components/winter/kustomization.yaml': 'kind: Component\npatches:\n  - path: pea.yaml\n',
  'components/winter/pea.yaml': map('menu', 'pea'),
  'overlays/dev/kustomization.yaml': 'resources: [../../base, debug.yaml]\n',
  'overlays/dev/debug.yaml': map('debug', 'none'),
  'overlays/prod/kustomization.yaml':
    'resources: [../../base, prices.yaml]\ncomponents: [../../components/winter]\n',
  'overlays/prod/prices.yaml': map('prices', 'three'),
  'overlays/prod/draft.yaml': '{{ not: [yaml',
};

test('a dropped tree is followed, and the chosen overlay is in the link', async ({ app, page, visit }, {
  outputDir,
}) => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(`${outputDir}/shop/${name}`), { recursive: true });
    writeFileSync(`${outputDir}/shop/${name}`, text);
  }
  await app.open({ strategy: 'kustomize', modified: map('old', 'old') });
  await expect(app.pane('Result')).toContainText('There is nothing to patch');
  await app.drop('Modified', `${outputDir}/shop`);
  await expect(app.pane('Objects')).toContainText('debug');
  await expect(page.getByText('no kustomization names it')).toContainText('draft.yaml');

  await page.getByLabel('Overlay', { exact: true }).selectOption('shop/overlays/prod');
  await expect(app.pane('Objects')).toContainText('1 updated, 1 unchanged');
  await expect(app.pane('Result')).toContainText('pea');
  await expect(app.pane('Answer')).toContainText('The overlay changes this resource');
  await page.getByText('kubectl apply', { exact: true }).click();
  await expect(app.pane('Objects')).toContainText('2 created');
  await expect((await visit(await app.share())).pane('Objects')).toContainText('prices');
});
