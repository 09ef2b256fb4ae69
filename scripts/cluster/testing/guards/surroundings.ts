const object = (apiVersion, kind, name, rest, annotations) => ({
  apiVersion,
  kind,
  metadata: { name, annotations },
  ...rest,
});

/** What every case finds in the cluster. */
export const CLASSES = [
  object('scheduling.k8s.io/v1', 'PriorityClass', 'high', { value: 1000 }),
  object('scheduling.k8s.io/v1', 'PriorityClass', 'usual', {
    value: 10,
    globalDefault: true,
    preemptionPolicy: 'Never',
  }),
  object('node.k8s.io/v1', 'RuntimeClass', 'plain', { handler: 'runc' }),
  object('node.k8s.io/v1', 'RuntimeClass', 'sandbox', {
    handler: 'runsc',
    overhead: { podFixed: { cpu: '50m', memory: '32Mi' } },
    scheduling: {
      nodeSelector: { pool: 'sandbox' },
      tolerations: [{ key: 'sandbox', operator: 'Equal', value: 'yes', effect: 'NoSchedule' }],
    },
  }),
  object('storage.k8s.io/v1', 'StorageClass', 'tape', { provisioner: 'example.com/tape' }),
  object(
    'storage.k8s.io/v1',
    'StorageClass',
    'ssd',
    { provisioner: 'example.com/ssd', allowVolumeExpansion: true },
    { 'storageclass.kubernetes.io/is-default-class': 'true' },
  ),
  object(
    'networking.k8s.io/v1',
    'IngressClass',
    'public',
    { spec: { controller: 'example.com/public' } },
    { 'ingressclass.kubernetes.io/is-default-class': 'true' },
  ),
];

export const account = (name, rest, annotations) => object('v1', 'ServiceAccount', name, rest, annotations);

export const ACCOUNTS = [
  account('quiet', { automountServiceAccountToken: false }),
  account('puller', { imagePullSecrets: [{ name: 'pull' }] }),
  account(
    'strict',
    { secrets: [{ name: 'own' }], imagePullSecrets: [{ name: 'pull' }] },
    { 'kubernetes.io/enforce-mountable-secrets': 'true' },
  ),
];

export function securityLabels({ pick, maybe }) {
  const level = () => pick('privileged', 'baseline', 'baseline', 'restricted', 'restricted');
  const version = () =>
    pick(
      'latest',
      ...[0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 29, 30, 31, 32, 33, 34, 40].map(
        (minor) => `v1.${minor}`,
      ),
    );
  const labels = {
    enforce: maybe(level(), 0.85),
    'enforce-version': maybe(version(), 0.5),
    warn: maybe(level()),
    'warn-version': maybe(version(), 0.3),
    audit: maybe(level(), 0.1),
  };
  return Object.fromEntries(
    Object.entries(labels).map(([name, value]) => [`pod-security.kubernetes.io/${name}`, value]),
  );
}

export function limitRange({ pick, maybe }) {
  const amounts = (cpu, memory, share) => maybe({ cpu: maybe(cpu, 0.7), memory: maybe(memory, 0.7) }, share);
  const limits = [
    maybe(
      {
        type: 'Container',
        min: amounts(pick('50m', '100m'), pick('64Mi', '100M'), 0.3),
        defaultRequest: amounts('100m', '128Mi', 0.5),
        default: amounts(pick('200m', '500m'), pick('256Mi', '512Mi'), 0.6),
        max: amounts(pick('500m', '1'), pick('512Mi', '1Gi'), 0.4),
        maxLimitRequestRatio: amounts(pick('2', '2500m'), '4', 0.2),
      },
      0.85,
    ),
    maybe({
      type: 'Pod',
      min: amounts('150m', '128Mi', 0.3),
      max: amounts(pick('1', '2'), pick('1Gi', '2G'), 0.7),
      maxLimitRequestRatio: amounts('3', '2', 0.2),
    }),
    maybe({
      type: 'PersistentVolumeClaim',
      min: maybe({ storage: '1Gi' }),
      max: { storage: pick('5Gi', '8G') },
    }),
  ];
  return object('v1', 'LimitRange', 'sizes', { spec: { limits: limits.filter(Boolean) } });
}

const COMPUTE = {
  pods: [0, 2, 3, 4, 6],
  cpu: ['1', '2'],
  memory: ['1Gi', '2G'],
  'requests.cpu': ['500m', '1', '2'],
  'requests.memory': ['512Mi', '1Gi', '3Gi'],
  'limits.cpu': ['1', '2500m', '4'],
  'limits.memory': ['1Gi', '4Gi'],
};
const OTHER = {
  'requests.ephemeral-storage': ['2Gi'],
  'requests.example.com/gpu': [0, 2],
  'hugepages-2Mi': ['8Mi'],
  'count/pods': [3, 5],
  'count/deployments.apps': [0, 1],
  'count/replicasets.apps': [1, 2],
  'count/jobs.batch': [0, 1],
  'count/serviceaccounts': [1, 4],
  'count/ingresses.networking.k8s.io': [0, 1],
  replicationcontrollers: [0, 1],
  resourcequotas: [1, 2],
  configmaps: [1, 2],
  secrets: [0, 1],
  services: [1, 2],
  'services.nodeports': [0, 1, 2],
  'services.loadbalancers': [0, 1],
  persistentvolumeclaims: [1, 2, 4],
  'requests.storage': ['4Gi', '10Gi', '15G'],
  'ssd.storageclass.storage.k8s.io/requests.storage': ['3Gi', '8Gi'],
  'tape.storageclass.storage.k8s.io/persistentvolumeclaims': [0, 1],
};

export function quota({ pick, chance, maybe }, name) {
  const hard = (table, share) =>
    Object.fromEntries(
      Object.entries(table).map(([resource, sizes]) => [resource, maybe(pick(...sizes), share)]),
    );
  const byClass = (operator, values) => ({
    scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator, values }] },
  });
  const scope = pick(
    ...['Terminating', 'NotTerminating', 'NotBestEffort', 'CrossNamespacePodAffinity'].map((one) => ({
      scopes: [one],
    })),
    { scopes: ['BestEffort'], hard: { pods: pick(0, 1, 3) } },
    byClass(pick('In', 'NotIn'), [pick('high', 'usual')]),
    byClass(pick('Exists', 'DoesNotExist')),
  );
  const spec = chance(0.3)
    ? { hard: hard(COMPUTE, 0.35), ...scope }
    : { hard: { ...hard(COMPUTE, 0.25), ...hard(OTHER, 0.2) } };
  return object('v1', 'ResourceQuota', name, { spec });
}

/** A quota that a few pods just about fill. */
export function snugQuota({ pick, maybe }) {
  const hard = {
    pods: maybe(pick(2, 3, 4, 5, 6), 0.5),
    'requests.cpu': maybe(pick('500m', '1', '1500m', '2'), 0.6),
    'limits.memory': maybe(pick('2Gi', '4Gi'), 0.3),
    'requests.storage': maybe(pick('6Gi', '12Gi'), 0.3),
  };
  return object('v1', 'ResourceQuota', 'share', { spec: { hard } });
}
