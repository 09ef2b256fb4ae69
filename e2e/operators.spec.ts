import { readFileSync } from 'node:fs';
import { parseAllDocuments, stringify } from 'yaml';
import { ADVISED, PROVIDER } from '../src/engine/testing/advised.ts';
import { expect, test } from './app.ts';

test('Webhook: from an AdmissionReview and Go types to the response, and its link', async ({
  app,
  page,
  visit,
}) => {
  const object = { apiVersion: 'example.com/v1', kind: 'Job', metadata: { name: 'a' } };
  await app.open('#view=webhook');
  await app.click('New');
  await app.paste(
    'Raw',
    JSON.stringify({
      apiVersion: 'admission.k8s.io/v1',
      kind: 'AdmissionReview',
      request: { uid: 'abc', operation: 'CREATE', object },
    }),
  );
  await app.paste('Go types', 'type JobSpec struct { Size int `json:"size,omitempty"` }');
  await expect(app.pane('Mutated')).toContainText('spec: {}');
  await app.paste('Mutated', stringify({ ...object, spec: { size: 1 } }));
  const card = (name) => page.getByRole('listitem', { name });
  await expect(card('Only your changes')).toContainText('doc is missing path: "/spec/size"');
  await app.click('Response', card('controller-runtime today'));
  const { response } = JSON.parse(await app.clipboard());
  expect([response.uid, JSON.parse(atob(response.patch))]).toEqual([
    'abc',
    [{ op: 'add', path: '/spec', value: { size: 1 } }],
  ]);
  await app.click('Measure the time saved');
  await expect(app.pane('Findings')).toContainText(/whole object takes [\d.]+ .s/);
  await expect((await visit(await app.share())).pane('Approaches')).toContainText('fails: 500');
});

test('Webhook: your own Raw drops the example’s Mutated, and outdates one that you typed', async ({
  app,
  page,
}) => {
  const pod = (name) =>
    stringify({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name },
      spec: { containers: [{ name, image: 'app' }] },
    });
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open('#view=webhook');
  await expect(page.getByRole('button', { name: 'Measure the time saved' })).toBeInViewport({ ratio: 1 });
  await app.paste('Raw', pod('first'));
  await expect(app.pane('Approaches')).toContainText('add /spec/containers/0/resources');
  await expect(app.pane('Approaches')).not.toContainText('your defaulter');
  await app.paste('Mutated', pod('typed'));
  await app.paste('Raw', pod('second'));
  await expect(app.pane('Mutated')).toContainText(/earlier pane has changed[^]*name:\styped/);
  await app.click('Reset');
  await expect(app.pane('Mutated')).toContainText('name: second');
});

test('Webhook: today’s patch leads, and a sidecar in another spelling is stored', async ({ app }) => {
  const pod = (...containers) =>
    stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec: { containers } });
  const main = { name: 'app', image: 'app' };
  await app.open('#view=webhook');
  await app.paste('Raw', pod(main));
  // Mutated follows Raw, and a selection made before it has would cover only part of it.
  await expect(app.pane('Mutated')).toContainText('kind: Pod');
  await app.paste(
    'Mutated',
    pod(main, { name: 'side', image: 'side', tty: false, resources: { limits: { memory: '2048Mi' } } }),
  );
  const today = app.pane('Approaches').locator('.card').first();
  await expect(today.getByRole('heading')).toHaveText('controller-runtime today');
  await expect(today.getByRole('listitem').filter({ hasText: '/spec/containers/1' })).toContainText(
    /"image":"side","resources":{"limits":{"memory":"2Gi"}}}.*stored$/,
  );
  await expect(app.pane('Findings')).toContainText(/cannot send .*tty/);
});

test('Schema: from a CRD through advice and what-if to the export, its link and the Timeline', async ({
  app,
  visit,
}) => {
  await app.open('#view=schema');
  await app.paste('Source', `# Keep me.\n${stringify(ADVISED, { aliasDuplicateObjects: false })}`);
  await app.click('Try map by port and protocol');
  await expect(app.pane('What if')).toContainText(/Before\s*Conflict.*After\s*Merge/);
  await expect(
    app.pane('What if').getByText(/refuse two items with the same port and protocol/),
  ).toBeInViewport({ ratio: 1 });
  await expect
    .poll(() => app.copied('Copy the export'))
    .toMatch(/^# Keep me\.[^]*x-kubernetes-list-map-keys:\s+- port\s+- protocol/);
  await app.pane('Export').getByRole('combobox').selectOption('kubebuilder');
  await expect.poll(() => app.copied('Copy the export')).toContain('// +listMapKey=protocol');
  await expect((await visit(await app.share())).pane('What if')).toContainText(/After\s*Merge/);
  await app.click('Open in Timeline', app.pane('What if').getByRole('listitem', { name: 'Before' }));
  await expect(app.pane('Steps')).toContainText('409');
});

test('Schema: a file dropped anywhere replaces the source, and the markers tried do not follow', async ({
  app,
}) => {
  const crdNamed = (kind) =>
    stringify(
      { ...ADVISED, spec: { ...ADVISED.spec, names: { kind, plural: 'things' } } },
      { aliasDuplicateObjects: false },
    );
  await app.open('#view=schema');
  await app.paste('Source', crdNamed('First'));
  await app.click('Try map by port and protocol');
  await expect(app.pane('What if')).toContainText('After');
  await app.paste('Source', crdNamed('Second'));
  await expect.poll(() => app.copied('Copy the export')).toBe(crdNamed('Second'));
  await dropOnSchema(app, [crdNamed('Third')]);
  await expect.poll(() => app.copied('Copy the export')).toBe(crdNamed('Third'));
});

test('Schema: built-in kinds are searched and filtered', async ({ app, page }) => {
  await app.open('#view=schema');
  await app.choose('Built-in kinds');
  await page.getByRole('searchbox').fill('tolerations');
  await expect(app.pane('Fields').getByRole('row').nth(1)).toContainText(
    /replaced whole.*replaced whole.*replaced whole/,
  );
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Only where').check();
  await expect(app.pane('Fields').getByRole('row', { name: /spec\.containers\[\]\.ports/ })).toContainText(
    'merged by containerPort and protocol',
  );
});

test('Schema: a provider schema of 30 MB loads, is counted and gives upjet’s configuration', async ({
  app,
  page,
}) => {
  test.slow();
  // Playwright itself is slow to hand the page so large a file.
  page.setDefaultTimeout(90_000);
  const [
    [
      provider,
      {
        resource_schemas: {
          cloud_vpc_link: { block },
        },
      },
    ],
  ] = Object.entries(PROVIDER.provider_schemas);
  const resources = Array.from({ length: 1500 }, (_, index) => [
    `cloud_link_${index}`,
    { block: { ...block, description: 'x'.repeat(20_000) } },
  ]);
  await app.open('#view=schema');
  await app.openFile(
    'Source',
    'schema.json',
    JSON.stringify({
      ...PROVIDER,
      provider_schemas: { [provider]: { resource_schemas: Object.fromEntries(resources) } },
    }),
  );
  await expect(page.getByRole('row', { name: /All 1,500 resources/ })).toContainText('1,5001,500');
  await page.getByLabel('Part of the file').selectOption('7');
  await expect(page.getByRole('table', { name: 'Counts' })).toContainText('cloud_link_7');
  await page.getByRole('navigation').getByText('Timeline').click();
  await expect(app.pane('Steps')).toBeVisible();
  await page.getByRole('navigation').getByText('Schema').click();
  await expect(page.getByLabel('Part of the file')).toHaveValue('7');
  await app.click('Try map by ruleId');
  await app.pane('Export').getByRole('combobox').selectOption('upjet');
  await expect
    .poll(() => app.copied('Copy the export'))
    .toContain('r.ServerSideApplyMergeStrategies["route_rule"]');
});

test('Schema: a bundle of 100 CRDs loads, and a fault in it is placed', async ({ app, page }) => {
  const bundle = Array.from({ length: 100 }, (_, index) =>
    stringify(
      { ...ADVISED, metadata: { name: `kind${index}`, annotations: { about: 'x'.repeat(3000) } } },
      { aliasDuplicateObjects: false },
    ),
  ).join('---\n');
  await app.open('#view=schema');
  await app.openFile('Source', 'crds.yaml', bundle);
  await expect(page.getByLabel('Part of the file').getByRole('option')).toHaveCount(100);
  await app.openFile('Source', 'broken.yaml', `${bundle}---\na: b: c\n`);
  await expect(page.getByRole('alert').filter({ hasText: 'broken.yaml' })).toContainText(
    `Line ${bundle.split('\n').length + 1}:`,
  );
});

const crdText = (kind, padding = 0) =>
  `# About ${kind}. ${'x'.repeat(padding)}\n${stringify(
    { ...ADVISED, metadata: { name: kind }, spec: { ...ADVISED.spec, names: { kind, plural: 'things' } } },
    { aliasDuplicateObjects: false },
  )}`;
const markedIn = (text) =>
  parseAllDocuments(text).map((document) =>
    /list-map-keys":\["port","protocol"/.test(JSON.stringify(document)),
  );

async function dropOnSchema(app, texts) {
  const dataTransfer = await app.page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    all.forEach((text, index) => transfer.items.add(new File([text], `${index}.yaml`)));
    return transfer;
  }, texts);
  await app.pane('Check').dispatchEvent('drop', { dataTransfer });
}

async function markEach(app, picker, indexes) {
  for (const index of indexes) {
    await app.page.getByLabel(picker).selectOption(String(index));
    await app.click('Try map by port and protocol');
    await expect(app.pane('What if')).toContainText('After');
  }
}

test('Schema: files dropped together are one bundle, whose export has every marker', async ({
  app,
  page,
}) => {
  await app.open('#view=schema');
  await page.getByRole('searchbox').fill('nothing like it');
  await dropOnSchema(
    app,
    ['First', 'Second', 'Third'].map((kind) => crdText(kind)),
  );
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await markEach(app, 'Document in Source', [0, 2]);
  await expect.poll(async () => markedIn(await app.copied('Copy the export'))).toEqual([true, false, true]);
  await expect(app.pane('Source').locator('.view-line', { hasText: /name:\sThird/ })).toBeInViewport();
  await page.getByRole('searchbox').fill('nothing like it');
  await expect(app.pane('Fields')).toContainText('No field of Third matches.');
  await app.paste('Source', crdText('Fourth'));
  await expect(app.pane('Fields')).toContainText('spec');
});

test('Schema: a bundle too large to edit is downloaded whole, with every marker', async ({ app, page }) => {
  await app.open('#view=schema');
  await dropOnSchema(
    app,
    ['First', 'Second', 'Third'].map((kind) => crdText(kind, 100_000)),
  );
  await markEach(app, 'Part of the file', [1, 2]);
  const downloaded = page.waitForEvent('download');
  await app.click('The whole file, with all your markers');
  const text = readFileSync(await (await downloaded).path(), 'utf8');
  expect([markedIn(text), text.match(/# About/g).length]).toEqual([[false, true, true], 3]);
});

test('Schema: a marker under an anchor keeps the comments, and upjet is not told to mark an inner list', async ({
  app,
}) => {
  const provider =
    '{type: object, properties: {grid: {type: array, items: &row {type: array, items: {type: string}}}}}';
  const source = `# Keep me.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: grids.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Grid, plural: grids}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                forProvider: ${provider} # And me.
                tags: *row
`;
  const markings = [{ field: 'spec.forProvider.grid[]', marking: { as: 'set' } }];
  await app.openSaved('schema', { source, markings });
  await expect
    .poll(() => app.copied('Copy the export'))
    .toMatch(
      /^# Keep me[^]*list-type: set.* # And me\.\n +tags:\n +type: array\n +items:\n +type: string\n$/,
    );
  await app.pane('Export').getByRole('combobox').selectOption('upjet');
  await expect.poll(() => app.copied('Copy the export')).toMatch(/^\/\/ upjet has no setting for .*\n$/);
});
