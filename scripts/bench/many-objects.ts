// Releases of a given size, as the arguments of the command.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatDocument, type Json, type JsonObject } from '../../src/engine/internal.ts';

const named = (apiVersion: string, kind: string, metadata: JsonObject, rest: JsonObject = {}) => ({
  apiVersion,
  kind,
  metadata,
  ...rest,
});

type Component = (name: string, version: number) => Json[];

function workload(name: string, version: number, namespace = 'shop'): Json[] {
  const [metadata, labels] = [{ name, namespace }, { app: name }];
  const container = { name, image: `shop/app:${version}`, resources: { requests: { cpu: '10m' } } };
  const template = { metadata: { labels }, spec: { serviceAccountName: name, containers: [container] } };
  return [
    named('v1', 'ServiceAccount', metadata),
    named('v1', 'ConfigMap', metadata, { data: { release: `r${version}` } }),
    named('v1', 'Service', metadata, { spec: { selector: labels, ports: [{ port: 80 }] } }),
    named('apps/v1', 'Deployment', metadata, { spec: { selector: { matchLabels: labels }, template } }),
  ];
}

const guarded = (namespace: string): Json[] => [
  named('v1', 'Namespace', { name: namespace }),
  named(
    'v1',
    'ResourceQuota',
    { name: 'budget', namespace },
    { spec: { hard: { pods: '5k', services: '5k', configmaps: '5k', 'requests.cpu': '100' } } },
  ),
];

const customKind: Component = (name, version) => {
  const spec = { type: 'object', properties: { size: { type: 'integer', maximum: 10 + version } } };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  const definition = {
    group: 'bench.example.com',
    scope: 'Namespaced',
    names: { kind: `K${name}`, plural: `${name}s` },
    versions: [{ name: 'v1', served: true, storage: true, schema }],
  };
  return [
    named(
      'apiextensions.k8s.io/v1',
      'CustomResourceDefinition',
      { name: `${name}s.bench.example.com` },
      { spec: definition },
    ),
    named('bench.example.com/v1', `K${name}`, { name, namespace: 'shop' }, { spec: { size: version } }),
  ];
};

interface Shape {
  first?: Json[];
  component: Component;
  sender?: string;
  isFileEach?: boolean;
}

export const SHAPES: Record<string, Shape> = {
  workloads: { component: workload },
  'under one quota': { first: guarded('shop'), component: workload },
  'a quota in each namespace': {
    component: (name, version) => [...guarded(name), ...workload(name, version, name)],
  },
  // kubectl would refuse a kind whose CRD comes with it.
  'half of them CRDs': { component: customKind, sender: 'argocd' },
  'a file each': { component: workload, isFileEach: true },
};

/** Writes one version of a release below `folder`, and gives its path. */
export function writeRelease(folder: string, shape: Shape, count: number, version: number): string {
  const objects = [...(shape.first ?? [])];
  while (objects.length < count) objects.push(...shape.component(`app${objects.length}`, version));
  const texts = objects.slice(0, count).map((object) => formatDocument(object, 'yaml'));
  const path = join(folder, `${count}-${version}`);
  mkdirSync(path, { recursive: true });
  for (const [index, text] of (shape.isFileEach ? texts : [texts.join('---\n')]).entries())
    writeFileSync(join(path, `${String(index).padStart(4, '0')}.yaml`), text);
  return path;
}

/** One more object than a release may have, in 60 MB. */
export function tooManyObjects(): string {
  const data = Array.from({ length: 1370 }, (_, index) => `  key-${index}: some value\n`).join('');
  return Array.from(
    { length: 2001 },
    (_, index) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: map-${index}\ndata:\n${data}`,
  ).join('---\n');
}
