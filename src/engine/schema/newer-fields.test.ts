import { expect, test } from 'vitest';
import { runCase, runTimeline } from '../index.ts';

const service = (spec, port = {}) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name: 'web' },
  spec: { ports: [{ port: 80, ...port }], ...spec },
});
const OLDER = service();
const NEWER = service({ shaping: { rate: 1, burst: 2 } }, { priority: 0 });

test.each(['json-patch', 'merge-patch', 'strategic-merge-patch', 'kubectl-apply', 'apply'])(
  'a field of Live that this version lacks outlasts a %s, and may be changed by it',
  (strategy) => {
    const run = (original, modified) => runCase({ strategy, original, modified, live: NEWER, force: true });
    const beside = run(OLDER, service({ selector: { app: 'web' } }));
    expect(beside.after.spec).toMatchObject(NEWER.spec);
    expect(beside.unchecked).toEqual([]);
    expect(beside.notes).toContainEqual(
      expect.objectContaining({ code: 'newer-cluster', command: 'kubectl get --raw /openapi/v3/api/v1' }),
    );

    const changed = run(NEWER, service({ shaping: { rate: 5, burst: 2 } }, { priority: 0 }));
    expect(changed.after.spec.shaping).toEqual({ rate: 5, burst: 2 });
    expect(changed.unchecked).toMatchObject([{ address: ['spec', 'shaping'] }]);
  },
);

test('the same field in Original and Modified alone is unknown', () => {
  const { verdict, notes } = runCase({ strategy: 'apply', original: NEWER, modified: NEWER });
  expect(verdict.cause.code).toBe('unknown-field');
  expect(notes.map(({ code }) => code)).not.toContain('newer-cluster');
});

const described = (kind, properties) => ({
  type: 'object',
  'x-kubernetes-group-version-kind': [{ group: '', version: 'v1', kind }],
  properties: {
    apiVersion: { type: 'string' },
    kind: { type: 'string' },
    metadata: { type: 'object' },
    ...properties,
  },
});
const RULES = {
  type: 'array',
  items: { type: 'object', properties: { name: { type: 'string' } } },
  'x-kubernetes-patch-strategy': 'merge',
  'x-kubernetes-patch-merge-key': 'name',
};
const patch = {
  'x-kubernetes-group-version-kind': { kind: 'Gadget' },
  requestBody: { content: { 'application/strategic-merge-patch+json': {} } },
};
const OPENAPI = {
  openapi: '3.0.0',
  paths: { '/api/v1/gadgets/{name}': { patch } },
  components: {
    schemas: {
      ConfigMap: described('ConfigMap', { rules: RULES }),
      Gadget: described('Gadget', { rules: RULES }),
    },
  },
};

test.each(['ConfigMap', 'Gadget'])(
  "the fields and merge rules of a cluster's OpenAPI win, for a %s",
  (kind) => {
    const live = { apiVersion: 'v1', kind, metadata: { name: 'one' }, rules: [{ name: 'a' }] };
    const step = {
      action: 'strategic-merge-patch',
      manager: 'ci',
      patch: { rules: [{ name: 'b' }], immutable: true },
    };
    const [result] = runTimeline({ crds: [OPENAPI], live, steps: [step] });
    expect(result.object.rules).toEqual([{ name: 'b' }, { name: 'a' }]);
    expect(result.warnings).toEqual(['unknown field "immutable"']);
    expect(result.unchecked).toMatchObject([{ address: expect.arrayContaining(['rules']) }]);
  },
);
