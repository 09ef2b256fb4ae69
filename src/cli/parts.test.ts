import { expect, test } from 'vitest';
import { ALL_PARTS, formatDocument } from '../engine/internal.ts';
import { deployment, object } from '../engine/testing/objects.ts';
import { createReportCache } from '../report/cache.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { PARTS, withParts } from './parts.ts';

const questionOf = (sender, ...objects) => ({
  sender,
  options: {},
  ignore: [],
  modified: objects.map((each, index) => ({ name: `${index}.yaml`, text: formatDocument(each, 'yaml') })),
});
const restricted = {
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'default', labels: { 'pod-security.kubernetes.io/enforce': 'restricted' } },
};
const secret = object('v1', 'Secret', { stringData: { token: 'correct-horse' } });

test('a release with no guards needs no further part', () => {
  const report = reportOnFiles(createReportCache(PARTS), questionOf('apply', deployment(), secret));
  expect(report.totals.create).toBe(2);
});

test('guards and tools are loaded when they are met, and the answer is the same', async () => {
  const [cache, question] = [createReportCache(PARTS), questionOf('helm4', restricted, deployment(), secret)];
  expect(() => reportOnFiles(cache, question)).toThrow(/part of the engine/);
  const report = await withParts(() => reportOnFiles(cache, question));
  expect(report.objects[0].pods.created).toBe(0);
  expect(report).toEqual(reportOnFiles(createReportCache(ALL_PARTS), question));
});
