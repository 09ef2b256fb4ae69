import { expect, test } from 'vitest';
import { ALL_PARTS } from '../engine/internal.ts';
import { configMap } from '../engine/testing/objects.ts';
import { createReportCache } from '../report/cache.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { exitCodeOf, withFailures } from './exit.ts';
import { print } from './print.ts';

test.each([
  [{ wanted: 3, created: 3 }, 0],
  [{ wanted: 0, created: 0 }, 0],
  [{ wanted: 3, created: 2 }, 1],
])('a stored workload with the pods %j exits %i', (pods, code) => {
  expect(exitCodeOf({ succeeded: true, findings: [], objects: [{ findings: [], pods }] }, [])).toBe(code);
});

const files = (name) => [{ name: 'maps.json', text: JSON.stringify(configMap({ a: 'b' }, { name })) }];
const replacing = (old, now) =>
  reportOnFiles(createReportCache(ALL_PARTS), {
    sender: 'helm3',
    options: {},
    ignore: [],
    original: [...files('kept'), ...files(old)],
    modified: [...files('kept'), ...files(now)],
  });

test.each([
  ['env-5g7gh5mgk5', 'env-9m2df8c4t7', 0],
  ['env-5g7gh5mgk5', 'other-9m2df8c4t7', 1],
  ['env-1', 'env-2', 1],
])('with --fail-on delete, %s giving way to %s exits %i', (old, now, code) =>
  expect(exitCodeOf(replacing(old, now), ['delete'])).toBe(code),
);

test('--fail-on delete holds for claims that a StatefulSet deletes', () => {
  const objects = [{ change: 'update', findings: [{ code: 'deletes-claims', severity: 'warning' }] }];
  expect(exitCodeOf({ succeeded: true, findings: [], objects }, ['delete'])).toBe(1);
});

test('each format says which --fail-on holds', () => {
  const report = withFailures(replacing('old', 'new'), ['error', 'delete']);
  for (const format of ['text', 'markdown'])
    expect(print(report, format, false)).toContain('The check fails, as asked by `--fail-on delete`.');
  expect(JSON.parse(print(report, 'json', false)).failedOn).toEqual(['delete']);
  expect(withFailures(replacing('old', 'new'), ['error']).failedOn).toBeUndefined();
});
