import type { Json, JsonObject } from '../../src/engine/index.ts';
import { engine, variables, withEnv } from './workloads.ts';
import { withValueAt } from '../../src/engine/internal.ts';

// A release in the proportions of a monitoring stack: a few huge CRDs, some long dashboards, and many small objects.

const WORDS =
  'the value of this field is used when a target has no label that matches its own selector'.split(' ');
const prose = (seed: number, length: number) =>
  Array.from({ length }, (_, index) => WORDS[(seed * 7 + index * index) % WORDS.length]).join(' ');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

function fieldsOf(depth: number, seed: number): JsonObject {
  const description = times(1 + (seed % 3), (line) => prose(seed + line, 11)).join('\n');
  if (depth === 0) return { description, type: 'string', ...(seed % 4 === 0 && { minLength: 1 }) };
  const properties = times(6, (index) => [`field${index}`, fieldsOf(depth - 1, seed * 6 + index)] as const);
  return { description, type: 'object', properties: Object.fromEntries(properties) };
}

const named = (apiVersion: string, kind: string, name: string, rest: JsonObject = {}): JsonObject => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'default', labels: { 'app.kubernetes.io/name': name } },
  ...rest,
});

function component(serial: number, hasLargeCrd: boolean): JsonObject[] {
  const [name, kind] = [`part${serial}`, `Part${serial}`];
  const openAPIV3Schema = {
    type: 'object',
    properties: {
      spec: fieldsOf(4, serial),
      ...(hasLargeCrd && { status: fieldsOf(4, 1), more: fieldsOf(3, 1) }),
    },
  };
  const panels = times(90, (index) => ({
    id: index,
    title: prose(index, 4),
    query: prose(serial + index, 40),
  }));
  const role = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name };
  return [
    {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `${name}s.bench.example.com` },
      spec: {
        group: 'bench.example.com',
        scope: 'Namespaced',
        names: { kind, plural: `${name}s` },
        versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
      },
    },
    ...times(3, (index) =>
      named('v1', 'ConfigMap', `${name}-dashboard-${index}`, {
        data: { 'board.json': JSON.stringify(panels, null, 2) },
      }),
    ),
    ...times(3, (index) =>
      named('bench.example.com/v1', kind, `${name}-${index}`, {
        spec: { field0: { field1: { field2: { field3: name } } } },
      }),
    ),
    named('apps/v1', 'Deployment', name, { spec: withEnv(variables(20))['spec'] ?? null }),
    named('v1', 'Service', name, { spec: { selector: { app: name }, ports: [{ name: 'web', port: 80 }] } }),
    named('v1', 'ServiceAccount', name),
    named('v1', 'Secret', name, { stringData: { token: prose(serial, 3) } }),
    named('rbac.authorization.k8s.io/v1', 'Role', name, {
      rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }],
    }),
    named('rbac.authorization.k8s.io/v1', 'RoleBinding', name, {
      roleRef: role,
      subjects: [{ kind: 'ServiceAccount', name }],
    }),
  ];
}

/** Thirteen objects for each component. Ten make the size of kube-prometheus. Modified changes each Deployment's image. A large CRD has 1 MB. */
export function generatedRelease(
  components = 10,
  hasLargeCrd = false,
): Record<'original' | 'modified' | 'live', string> {
  const original = times(components, (serial) => component(serial, hasLargeCrd && serial === 0)).flat();
  const image = ['spec', 'template', 'spec', 'containers', 0, 'image'];
  const modified = original.map((object) =>
    object['kind'] === 'Deployment' ? withValueAt(object, image, 'shop/checkout:2.1') : object,
  );
  const items = engine.planRelease({ sender: 'apply', modified: original }).objects.map(({ after }) => after);
  const stream = (objects: Json[]) =>
    objects.map((object) => engine.formatDocument(object, 'yaml')).join('---\n');
  return {
    original: stream(original),
    modified: stream(modified),
    live: JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }, null, 4),
  };
}
