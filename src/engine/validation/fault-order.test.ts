import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

// The orders are a real server's.
test.each([
  [
    'rbac.authorization.k8s.io/v1 Role',
    {
      rules: [
        { apiGroups: [''] },
        { verbs: ['get'], resources: ['pods'] },
        { apiGroups: [''], resources: ['pods'] },
      ],
    },
    ['rules[0].verbs', 'rules[0].resources', 'rules[1].apiGroups', 'rules[2].verbs'],
  ],
  [
    'networking.k8s.io/v1 IngressClass',
    {
      spec: {
        controller: 'a.example/b',
        parameters: { kind: '', name: 'a', scope: 'Cluster', namespace: 'x' },
      },
    },
    ['spec.parameters.kind', 'spec.parameters.namespace'],
  ],
])('measured and hand-written faults of a %s come in the order of its fields', (type, body, fields) => {
  const [apiVersion, kind] = type.split(' ');
  const object = { apiVersion, kind, metadata: { name: 'r' }, ...body };
  const [{ message }] = runTimeline({ steps: [{ action: 'create', manager: 'me', object }] });
  expect(
    message.match(/[\w.[\]]+(?=: Required|: Forbidden)/g).map((field) => field.replace(/^\[/, '')),
  ).toEqual(fields);
});
