import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Json, JsonObject } from '../../src/engine/index.ts';
import { valueAt, withValueAt } from '../../src/engine/internal.ts';

/** The built engine, since a loader's helpers would be timed along with the source. */
export const engine: typeof import('../../src/engine/index.ts') = await import(
  pathToFileURL('dist/engine/index.js').href
);

export interface Workload {
  original: JsonObject;
  modified: JsonObject;
}

const CONTAINER = ['spec', 'template', 'spec', 'containers', 0];
const [pasted] = engine.parseDocuments(readFileSync('e2e/fixtures/deployment.yaml', 'utf8'));
const manifest = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'checkout' },
  spec: valueAt(pasted, ['spec']) ?? null,
};

export const withEnv = (env: Json[]): JsonObject => withValueAt(manifest, [...CONTAINER, 'env'], env);
export const variables = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `SETTING_${index}`, value: `value ${index}` }));

/** A tenth of the variables change, a twentieth go, and a twentieth are new. */
export function editedList(count: number): Workload {
  const edited = variables(count)
    .filter((_, index) => index % 20 !== 1)
    .map((item, index) => (index % 10 === 0 ? { ...item, value: 'changed' } : item));
  return {
    original: withEnv(variables(count)),
    modified: withEnv([
      ...edited,
      ...variables(count / 20).map(({ name, value }) => ({ name: `${name}_B`, value })),
    ]),
  };
}

const node = (...finalizers: string[]) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name: 'worker-7', labels: { zone: 'north' }, finalizers },
  spec: { providerID: 'cloud://worker-7' },
});
const fourKilobytes = withEnv(variables(62));

export const WORKLOADS: Record<string, Workload> = {
  Node: { original: node('example.com/drain', 'example.com/backup'), modified: node('example.com/backup') },
  Deployment: {
    original: fourKilobytes,
    modified: withValueAt(fourKilobytes, [...CONTAINER, 'image'], 'shop/checkout:2.1'),
  },
  '1,000 items': editedList(1000),
  '10,000 items': editedList(10_000),
};

export { median } from './figures.ts';
