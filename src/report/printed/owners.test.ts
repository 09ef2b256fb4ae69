import { expect, test } from 'vitest';
import { formatDocument, runTimeline } from '../../engine/index.ts';
import { ALL_PARTS } from '../../engine/internal.ts';
import { configMap, deployment, object } from '../../engine/testing/objects.ts';
import { createReportCache } from '../cache.ts';
import { ownersAsMarkdown, ownersAsText } from './owners-outline.ts';
import { asksForOwners, reportOnOwners } from './owners.ts';

const files = (...values) =>
  values.map((value) => ({ name: 'live.yaml', text: formatDocument(value, 'yaml') }));
const reportOn = (...live) =>
  reportOnOwners(createReportCache(ALL_PARTS), {
    sender: 'kubectl-apply',
    options: {},
    ignore: [],
    live: files(...live),
  });
const after = (...steps) => runTimeline({ steps }).at(-1).object;
const formsOf = (report) => [ownersAsText(report, false), ownersAsMarkdown(report), JSON.stringify(report)];

const menu = after(
  { action: 'apply', manager: 'chef', object: configMap({ soup: 'leek', tea: 'mint' }) },
  { action: 'apply', manager: 'waiter', object: configMap({ tea: 'mint' }) },
  { action: 'merge-patch', manager: 'guest', patch: { data: { cake: 'plum' } } },
);

test('only Live alone asks who owns what', () => {
  const live = files(menu);
  const questions = [{ live }, { modified: live }, { live, modified: live }, { live, patch: live[0] }];
  expect(questions.map(asksForOwners)).toEqual([true, false, false, false]);
});

test('each manager has its fields, and the guarded commands that retire it', () => {
  const report = reportOn(menu);
  const { managers, shared } = report.objects[0].owners;
  expect(
    managers.map(({ manager, keepsAlive, handovers }) => [
      manager,
      keepsAlive,
      handovers.map(({ way }) => way),
    ]),
  ).toEqual([
    ['waiter', [], ['forget', 'fold']],
    ['chef', ['data.soup'], ['forget', 'empty', 'fold']],
    ['guest', ['data.cake'], ['forget', 'fold', 'fold']],
  ]);
  expect(shared).toEqual([{ managers: ['waiter (Apply)', 'chef (Apply)'], fields: ['data.tea'] }]);
  for (const { command } of managers.flatMap(({ handovers }) => handovers))
    expect(command).toContain('resourceVersion');
  for (const form of formsOf(report)) expect(form).toMatch(/data\.cake[^]*kubectl patch configmaps\/demo/);
});

test('a Live without managedFields gets the command that prints them', () => {
  for (const form of formsOf(reportOn(configMap({ a: '1' }))))
    expect(form).toContain('--show-managed-fields');
});

test('no value of a Secret is printed', () => {
  const secret = (stringData) => object('v1', 'Secret', { stringData });
  const live = after(
    { action: 'kubectl-apply', object: secret({ token: 'hunter2-hunter2' }) },
    {
      action: 'apply',
      manager: 'vault',
      object: object('v1', 'Secret', { data: { key: btoa('open-sesame-9') } }),
    },
  );
  for (const form of formsOf(reportOn(live))) {
    expect(form).toContain('data.key');
    for (const value of ['hunter2-hunter2', 'open-sesame-9']) {
      expect(form).not.toContain(value);
      expect(form).not.toContain(btoa(value));
    }
  }
});

test('a document that is no object is refused at its place', () => {
  expect(() => reportOn({ a: 1 })).toThrow(/^live.yaml:1: This is no object/);
});

test('a controller’s status is one line, and whole in JSON', () => {
  const live = after(
    { action: 'apply', manager: 'chef', object: deployment() },
    {
      action: 'merge-patch',
      manager: 'controller',
      subresource: 'status',
      patch: { status: { replicas: 1 } },
    },
  );
  const [text, markdown, json] = formsOf(reportOn(live));
  for (const form of [text, markdown]) {
    expect(form).toContain('It reports the status');
    expect(form).not.toContain('status.replicas');
  }
  expect(json).toContain('status.replicas');
});
