import { BLOB, NOTE, POOL } from './crds.ts';

// Each maker gives a valid object, so that what the server refuses is what merging them broke.

const pairs = (r, keys, value) => Object.fromEntries(r.some(...keys).map((key) => [key, value()]));
const word = (r) => r.pick('one', 'two', 'three');
const atLeastOne = (list, fallback) => (list.length > 0 ? list : [fallback]);
const conditions = (r) =>
  r.some('Ready', 'Synced', 'Degraded').map((type) => ({ type, status: r.pick('True', 'False') }));

const handler = (r) =>
  r.pick(
    { httpGet: { port: 8080, path: r.maybe('/up') } },
    { tcpSocket: { port: 'http' } },
    { exec: { command: ['true'] } },
  );
const variable = (r, name) => ({
  name,
  ...(r.chance(0.85)
    ? { value: r.pick('1', '2', '', '<a&b>') }
    : { valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }),
});
const amounts = (r) => ({
  cpu: r.maybe(r.pick('0.25', '250m', 0.1, '0.0001', '1e-1')),
  memory: r.maybe(r.pick('64Mi', '0.0625Gi', '100M', '1024Ki', 1000000)),
});

function container(r, name, isInit = false) {
  const variables = r.some('A', 'B', 'C', 'D');
  return {
    name,
    image: r.pick('app:1', 'app:2', 'app', 'example.com:5000/app:latest'),
    args: r.maybe(r.some('-v', '-q'), 0.2),
    env: r.maybe(
      [...variables, ...(r.chance(0.06) ? variables.slice(0, 1) : [])].map((key) => variable(r, key)),
      0.6,
    ),
    ports: r.maybe(
      r.some(
        { containerPort: 80, name: r.maybe('http') },
        { containerPort: 53, protocol: r.pick('TCP', 'UDP') },
        { containerPort: 9100 },
      ),
      0.3,
    ),
    resources: r.maybe(
      {
        requests: r.maybe(amounts(r), 0.7),
        limits: r.maybe({ cpu: r.pick('1', '1000m', '1.500', 2), memory: '1Gi' }),
      },
      0.3,
    ),
    readinessProbe: isInit ? undefined : r.maybe({ ...handler(r), periodSeconds: r.maybe(5) }, 0.2),
    lifecycle: isInit ? undefined : r.maybe({ preStop: handler(r) }, 0.1),
    securityContext: r.maybe({ runAsUser: r.maybe(0), readOnlyRootFilesystem: r.maybe(false) }, 0.1),
    stdin: r.maybe(r.pick(true, false), 0.1),
  };
}

function podSpec(r, restartPolicy = undefined) {
  const source = () =>
    r.pick(
      { emptyDir: {} },
      {},
      { configMap: { name: 'settings' } },
      { secret: { secretName: 'keys' } },
      { hostPath: { path: '/srv' } },
    );
  const volumes = r.maybe(
    r.some('data', 'cache').map((name) => ({ name, ...source() })),
    0.3,
  );
  const containers = atLeastOne(r.some('web', 'agent', 'proxy'), 'web').map((name) => container(r, name));
  containers[0].volumeMounts = r.maybe(volumes?.map(({ name }) => ({ name, mountPath: `/${name}` })));
  return {
    containers,
    volumes,
    restartPolicy,
    initContainers: r.maybe(
      r.some('fetch', 'migrate').map((name) => container(r, name, true)),
      0.15,
    ),
    serviceAccountName: r.maybe(word(r), 0.15),
    nodeSelector: r.maybe(
      pairs(r, ['disk', 'zone'], () => word(r)),
      0.15,
    ),
    tolerations: r.maybe(
      r.some('gpu', 'spot').map((key) => ({ key, operator: 'Exists' })),
      0.15,
    ),
    imagePullSecrets: r.maybe(r.some({ name: 'first' }, { name: 'second' }), 0.1),
    terminationGracePeriodSeconds: r.maybe(r.pick(0, 60), 0.1),
  };
}

const controller = (r) => ({
  selector: { matchLabels: { app: r.chance(0.97) ? 'demo' : 'other' } },
  template: { metadata: { labels: { app: 'demo', track: r.maybe(word(r), 0.2) } }, spec: podSpec(r) },
  minReadySeconds: r.maybe(r.pick(0, 5), 0.1),
});
const replicas = (r) => r.maybe(r.pick(0, 1, 2, 5), 0.6);
const jobSpec = (r, spec) => ({
  backoffLimit: r.maybe(2),
  template: { metadata: r.maybe({ labels: { app: 'demo' } }), spec },
});
const steadySpec = (r, restartPolicy = undefined) => ({
  restartPolicy,
  containers: [{ name: 'web', image: r.pick('app:1', 'app:1', 'app:2') }],
});
const rules = (r) => ({
  rules: r.some('pods', 'secrets').map((resource) => ({
    apiGroups: [''],
    resources: [resource],
    verbs: atLeastOne(r.some('get', 'list'), 'get'),
  })),
});
const binding = (r) => ({
  roleRef: {
    kind: 'ClusterRole',
    name: r.chance(0.9) ? 'view' : 'edit',
    apiGroup: r.maybe('rbac.authorization.k8s.io'),
  },
  subjects: r.some(
    { kind: 'User', name: 'ci' },
    { kind: 'Group', name: 'ops' },
    { kind: 'ServiceAccount', name: 'bot', namespace: 'default' },
  ),
});
const freeForm = (r, depth) =>
  depth === 0 || r.chance(0.3)
    ? r.pick(1, 'text', true, [1, 2], [{ a: 1 }], {})
    : pairs(r, ['a', 'b', 'c/d'], () => freeForm(r, depth - 1));

const RBAC = 'rbac.authorization.k8s.io/v1';
const withConditions = (r) => ({ conditions: conditions(r) });

export const KINDS = {
  Pod: {
    apiVersion: 'v1',
    status: withConditions,
    body: (r) => ({ spec: r.chance(0.3) ? podSpec(r) : steadySpec(r) }),
  },
  Deployment: {
    apiVersion: 'apps/v1',
    scales: true,
    status: withConditions,
    body: (r) => ({
      spec: {
        ...controller(r),
        replicas: replicas(r),
        paused: r.maybe(r.pick(true, false), 0.1),
        strategy: r.maybe(
          r.pick({ type: 'Recreate' }, { rollingUpdate: { maxSurge: r.pick(1, '50%') } }, {}),
          0.3,
        ),
      },
    }),
  },
  ReplicaSet: {
    apiVersion: 'apps/v1',
    scales: true,
    status: withConditions,
    body: (r) => ({ spec: { ...controller(r), replicas: replicas(r) } }),
  },
  StatefulSet: {
    apiVersion: 'apps/v1',
    scales: true,
    status: withConditions,
    body: (r) => ({
      spec: {
        ...controller(r),
        replicas: replicas(r),
        serviceName: r.chance(0.95) ? 'demo' : 'other',
        updateStrategy: r.maybe(
          r.pick({ type: 'OnDelete' }, { type: 'RollingUpdate' }, { rollingUpdate: { partition: 1 } }),
          0.3,
        ),
        volumeClaimTemplates: r.maybe(
          [
            {
              metadata: { name: 'disk' },
              spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
            },
          ],
          0.1,
        ),
      },
    }),
  },
  DaemonSet: {
    apiVersion: 'apps/v1',
    status: withConditions,
    body: (r) => ({
      spec: {
        ...controller(r),
        updateStrategy: r.maybe(r.pick({ type: 'OnDelete' }, { rollingUpdate: { maxUnavailable: 2 } }), 0.3),
      },
    }),
  },
  Job: {
    apiVersion: 'batch/v1',
    body: (r) => ({
      spec: {
        ...jobSpec(r, r.chance(0.2) ? podSpec(r, 'Never') : steadySpec(r, 'Never')),
        parallelism: r.maybe(2, 0.2),
        suspend: r.maybe(true, 0.2),
      },
    }),
  },
  CronJob: {
    apiVersion: 'batch/v1',
    body: (r) => ({
      spec: {
        schedule: r.pick('@daily', '5 * * * *'),
        suspend: r.maybe(true),
        jobTemplate: { spec: jobSpec(r, podSpec(r, r.pick('Never', 'OnFailure'))) },
      },
    }),
  },
  Service: {
    apiVersion: 'v1',
    status: withConditions,
    body: (r) => ({
      spec: {
        type: r.maybe(r.pick('ClusterIP', 'NodePort', 'LoadBalancer'), 0.3),
        sessionAffinity: r.maybe(r.pick('ClientIP', 'None'), 0.15),
        selector: r.maybe(
          pairs(r, ['app', 'tier'], () => word(r)),
          0.7,
        ),
        ports: atLeastOne(
          r.some(
            { name: 'http', port: r.pick(80, 80, 8080), targetPort: r.maybe(r.pick(8000, 'web')) },
            { name: 'dns', port: 53, protocol: 'UDP' },
            { name: 'dns-tcp', port: 53 },
          ),
          { port: 443 },
        ),
      },
    }),
  },
  ConfigMap: {
    apiVersion: 'v1',
    body: (r) => ({
      data: r.maybe(
        pairs(r, ['a', 'b.conf', 'c'], () => r.pick('1', '2', '', 'x\ny\n')),
        0.9,
      ),
      immutable: r.maybe(true, 0.05),
    }),
  },
  Secret: {
    apiVersion: 'v1',
    body: (r) => ({
      data: r.maybe(
        pairs(r, ['user', 'token'], () => r.pick('YQ==', 'Yg==')),
        0.7,
      ),
      stringData: r.maybe(pairs(r, ['token', 'motto'], () => r.pick('a', 'żółw'))),
      type: r.maybe('example.com/own', 0.05),
    }),
  },
  ServiceAccount: {
    apiVersion: 'v1',
    body: (r) => ({
      secrets: r.maybe(r.some({ name: 'a' }, { name: 'b' })),
      imagePullSecrets: r.maybe(r.some({ name: 'a' }, { name: 'b' })),
      automountServiceAccountToken: r.maybe(false),
    }),
  },
  Node: {
    apiVersion: 'v1',
    status: (r) => ({
      conditions: conditions(r),
      capacity: r.maybe({ cpu: r.pick('2', '4000m') }),
      addresses: r.maybe(
        r.some({ type: 'Hostname', address: 'n' }, { type: 'InternalIP', address: '192.0.2.9' }),
      ),
    }),
    body: (r) => ({
      spec: {
        unschedulable: r.maybe(r.pick(true, false)),
        taints: r.maybe(r.some('gpu', 'spot').map((key) => ({ key, effect: 'NoSchedule' }))),
        providerID: r.maybe(word(r), 0.1),
      },
    }),
  },
  Ingress: {
    apiVersion: 'networking.k8s.io/v1',
    body: (r) => {
      const backend = () => ({ service: { name: word(r), port: r.pick({ number: 80 }, { name: 'http' }) } });
      const rule = (host) => ({
        host,
        http: { paths: [{ path: '/', pathType: 'Prefix', backend: backend() }] },
      });
      return {
        spec: {
          defaultBackend: r.maybe(backend()),
          ingressClassName: r.maybe(word(r)),
          rules: atLeastOne(r.some('a.example.com', 'b.example.com'), 'c.example.com').map(rule),
        },
      };
    },
  },
  Role: { apiVersion: RBAC, body: rules },
  ClusterRole: { apiVersion: RBAC, body: rules },
  RoleBinding: { apiVersion: RBAC, body: binding },
  ClusterRoleBinding: { apiVersion: RBAC, body: binding },
  Pool: {
    apiVersion: 'patchbay.test/v1',
    crd: POOL,
    scales: true,
    status: withConditions,
    body: (r) => ({
      spec: {
        replicas: replicas(r),
        tier: r.maybe(r.chance(0.95) ? r.pick('gold', 'silver') : 'tin'),
        comment: r.maybe(r.pick('hello', null), 0.2),
        budget: r.maybe(r.pick(1, '10%'), 0.2),
        regions: r.maybe(r.some('east', 'west', '<north>')),
        flags: r.maybe(r.some('-a', '-b'), 0.2),
        quotas: r.maybe(pairs(r, ['cpu', 'disk'], () => r.below(3))),
        pin: r.maybe(
          pairs(r, ['zone', 'rack'], () => word(r)),
          0.2,
        ),
        retry: r.maybe({ limit: r.maybe(5), delay: r.maybe('1s') }, 0.3),
        members: r.maybe(
          r.some('a', 'b', 'c').map((host) => ({
            host,
            port: r.maybe(r.pick(80, 81), 0.3),
            weight: r.maybe(r.below(3)),
            roles: r.maybe(r.some('read', 'write'), 0.3),
          })),
          0.7,
        ),
      },
    }),
  },
  Note: {
    apiVersion: 'patchbay.test/v1',
    crd: NOTE,
    body: (r) => ({
      spec: {
        title: word(r),
        pages: r.maybe(
          pairs(r, ['front', 'back'], () => ({
            words: r.maybe(r.below(3)),
            tags: r.maybe(r.some('x', 'y')),
          })),
          0.7,
        ),
      },
      status: r.maybe({ phase: word(r) }, 0.3),
    }),
  },
  Blob: {
    apiVersion: 'patchbay.test/v1',
    crd: BLOB,
    body: (r) => ({ spec: { known: r.maybe(r.below(3)), ...pairs(r, ['p', 'q'], () => freeForm(r, 2)) } }),
  },
};

export function randomObject(r, kind, name) {
  const owner = (uid) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    name: uid,
    uid,
    controller: r.maybe(true, 0.3),
  });
  const metadata = {
    name,
    labels: r.maybe(pairs(r, ['team', 'example.com/stage'], () => word(r))),
    annotations: r.maybe(
      pairs(r, ['note', 'example.com/hash'], () => word(r)),
      0.25,
    ),
    finalizers: r.maybe(r.some('example.com/first', 'example.com/second', 'example.com/third'), 0.25),
    ownerReferences: r.maybe(r.some('u1', 'u2').map(owner), 0.08),
  };
  return JSON.parse(
    JSON.stringify({ apiVersion: KINDS[kind].apiVersion, kind, metadata, ...KINDS[kind].body(r) }),
  );
}
