// The CPU time of much drift under Argo CD, of skipping much of Helm's output, and of refusing too many objects.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JsonObject } from '../../src/engine/index.ts';
import { ALL_PARTS, readSource, withValueAt } from '../../src/engine/internal.ts';
import { playground } from '../../src/inputs/playground.ts';
import { createReportCache } from '../../src/report/cache.ts';
import { readCase } from '../../src/report/case.ts';
import { printFigures, ratio, secondsOf } from './figures.ts';
import { tooManyObjects } from './many-objects.ts';
import { engine, variables, withEnv } from './workloads.ts';

const configMap = (name: string, count: number, value: string): JsonObject => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name },
  data: Object.fromEntries(Array.from({ length: count }, (_, index) => [`key-${index}`, value])),
});

type Drifting = (count: number, value: string) => JsonObject;

const keys: Drifting = (count, value) => configMap('settings', count, value);
const env: Drifting = (count, value) => withEnv(variables(count).map(({ name }) => ({ name, value })));
const serverSide: Drifting = (count, value) =>
  withValueAt(env(count, value), ['metadata', 'annotations'], {
    'argocd.argoproj.io/sync-options': 'ServerSideApply=true',
  });

/** It outgrows the last-applied annotation, so its sync is refused and a fix is tried. */
const refusedEnv: Drifting = (count, value) =>
  withEnv([
    { name: 'BULK', value: 'x'.repeat(2 ** 18) },
    ...variables(count).map(({ name }) => ({ name, value })),
  ]);

function explainDrift(make: Drifting, count: number, rounds: number): number {
  const [wanted, live] = [make(count, 'git'), make(count, 'hand')];
  return secondsOf(() => {
    const run = engine.runCase({ strategy: 'argocd', original: wanted, modified: wanted, live });
    if (run.status !== 'ran' || !engine.explainCase(run).findings.some(({ code }) => code === 'drift'))
      throw new Error('The drift was not found.');
  }, rounds);
}

const DRIFTS: [fields: string, make: Drifting, count: number][] = [
  ['keys', keys, 100],
  ['keys', keys, 1000],
  ['variables', env, 100],
  ['variables', env, 500],
  ['variables, applied on the server', serverSide, 1000],
  ['variables, refused at both sizes', refusedEnv, 1000],
];
const drifts = DRIFTS.map(([fields, make, count]) =>
  ratio(
    `Argo CD: ${10 * count} drifted against ${count} ${fields}`,
    explainDrift(make, 10 * count, 3),
    explainDrift(make, count, 5),
    15,
  ),
);

const dryRunWith = (values: number) =>
  `NAME: shop\nLAST DEPLOYED: today\nCOMPUTED VALUES:\n${'setting: value\n'.repeat(values)}MANIFEST:\n---\n${engine.formatDocument(configMap('settings', 1, 'value'), 'yaml')}`;
const [few = 0, many = 0] = [10_000, 100_000]
  .map(dryRunWith)
  .map((text) => secondsOf(() => void readSource(text), 5));

const stream = tooManyObjects();
const folder = mkdtempSync(join(tmpdir(), 'patchbay-bench-'));
const file = join(folder, 'many.yaml');
writeFileSync(file, stream);
const start = performance.now();
const { stderr } = spawnSync(process.execPath, ['dist/cli/main.js', '-o', 'text', file], {
  encoding: 'utf8',
});
const command = (performance.now() - start) / 1000;
rmSync(folder, { recursive: true });
if (!stderr.includes('limit of 2,000')) throw new Error(`The command did not refuse: ${stderr}`);
const app = secondsOf(() => {
  const { problems } = readCase(createReportCache(ALL_PARTS), playground({ modified: stream }));
  if (problems.modified?.code !== 'limit-exceeded') throw new Error('The app did not refuse.');
}, 3);
const refused = `2,001 objects in ${Math.round(stream.length / 1e6)} MB are refused`;
printFigures('Growth and limits, in CPU time', [
  ...drifts,
  // No measure of growth: only the larger outgrows the annotation, and so has a fix to try.
  ratio(
    'Argo CD: 10000 refused against 1000 accepted',
    explainDrift(env, 10_000, 3),
    explainDrift(env, 1000, 5),
  ),
  ratio("Skipping ten times the values above Helm's manifest", many, few),
  { what: `${refused} by the command`, value: command, unit: 's', atMost: 3.2, from: 'the clock' },
  { what: `${refused} by the app's worker`, value: app, unit: 's' },
]);
