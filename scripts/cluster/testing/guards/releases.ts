import { randomFrom } from '../../../../src/engine/testing/random.ts';
import { randomTemplate } from './pods.ts';
import { account, ACCOUNTS, limitRange, quota, securityLabels, snugQuota } from './surroundings.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));

function claimSpec({ pick, maybe }) {
  return {
    accessModes: ['ReadWriteOnce'],
    storageClassName: maybe(pick('ssd', 'tape', '', 'absent'), 0.6),
    resources: { requests: { storage: pick('500Mi', '1Gi', '2Gi', '3G', '6Gi') } },
  };
}

const replicas = ({ pick }) => pick(0, 1, 1, 2, 2, 3, 4, 5);
const selector = (name) => ({ matchLabels: { app: name } });

function jobSpec({ pick, maybe }, template) {
  const spec = { ...template.spec, restartPolicy: 'Never', activeDeadlineSeconds: maybe(9000, 0.3) };
  const completions = maybe(pick(1, 2, 5));
  return {
    parallelism: maybe(pick(2, 3), 0.6),
    completions,
    completionMode: completions && maybe('Indexed'),
    suspend: maybe(true, 0.1),
    template: { ...template, spec },
  };
}

/** By kind: its group, and its fields around a template. */
const RUNNERS = {
  Pod: ['v1', ({ maybe }, _, { spec }) => ({ ...spec, activeDeadlineSeconds: maybe(9000, 0.2) })],
  Deployment: [
    'apps/v1',
    (random, name, template) => ({
      replicas: replicas(random),
      selector: selector(name),
      template,
      strategy: random.pick(
        undefined,
        undefined,
        { type: 'Recreate' },
        { rollingUpdate: { maxSurge: '50%', maxUnavailable: '34%' } },
        { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
        { rollingUpdate: { maxSurge: 0, maxUnavailable: random.pick(1, '10%', '50%') } },
      ),
    }),
  ],
  ReplicaSet: [
    'apps/v1',
    (random, name, template) => ({ replicas: replicas(random), selector: selector(name), template }),
  ],
  ReplicationController: [
    'v1',
    (random, name, template) => ({ replicas: replicas(random), selector: { app: name }, template }),
  ],
  StatefulSet: [
    'apps/v1',
    (random, name, template) => ({
      replicas: replicas(random),
      serviceName: name,
      selector: selector(name),
      template,
      ordinals: random.maybe({ start: 3 }, 0.1),
      updateStrategy: random.maybe({ type: 'OnDelete' }, 0.15),
      volumeClaimTemplates: random
        .some('data', 'logs')
        .map((claim) => ({ metadata: { name: claim }, spec: claimSpec(random) })),
    }),
  ],
  DaemonSet: [
    'apps/v1',
    (random, name, template) => ({
      selector: selector(name),
      // The one node must suit it, since no scheduler is modelled.
      template: { ...template, spec: { ...template.spec, nodeSelector: undefined } },
      updateStrategy: random.maybe({ rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }),
    }),
  ],
  Job: ['batch/v1', (random, _, template) => jobSpec(random, template)],
  CronJob: [
    'batch/v1',
    (random, _, template) => ({ schedule: '0 0 1 1 *', jobTemplate: { spec: jobSpec(random, template) } }),
  ],
};

function labelledTemplate(random, aim, name, revision) {
  const { metadata, spec } = randomTemplate(random, aim);
  return { metadata: { ...metadata, labels: { app: name, revision } }, spec };
}

function runner(random, aim, name) {
  // Each CronJob is judged as if it ran alone, so a release has at most one.
  const kinds = Object.keys(RUNNERS).filter((kind) => kind !== 'CronJob' || name === 'web');
  const rolling = ['Deployment', 'Deployment', 'Deployment', 'StatefulSet', 'StatefulSet', 'DaemonSet'];
  const kind = random.pick(...rolling, ...(aim === 'rollout' ? [] : [...kinds, 'Pod', 'Pod', 'Job']));
  const [apiVersion, specOf] = RUNNERS[kind];
  const template = labelledTemplate(random, aim, name, 'first');
  const metadata = { ...(kind === 'Pod' && template.metadata), name };
  return { apiVersion, kind, metadata, spec: specOf(random, name, template) };
}

function serviceSpec({ pick, maybe, chance }) {
  const type = pick('ClusterIP', 'NodePort', 'LoadBalancer');
  return {
    type,
    allocateLoadBalancerNodePorts: type === 'LoadBalancer' ? maybe(false) : undefined,
    ports: (chance(0.3) ? [80, 443] : [80]).map((port) => ({ name: `p${port}`, port })),
  };
}

function others(random) {
  const { maybe, chance } = random;
  const core = (kind, name, rest) => ({ apiVersion: 'v1', kind, metadata: { name }, ...rest });
  return [
    core('ConfigMap', 'settings'),
    core('Secret', 'own'),
    core('Service', 'front', { spec: serviceSpec(random) }),
    core('Service', 'back', { spec: serviceSpec(random) }),
    core('PersistentVolumeClaim', 'files', { spec: claimSpec(random) }),
    core('PersistentVolumeClaim', 'cache', { spec: claimSpec(random) }),
    {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'front', annotations: maybe({ 'kubernetes.io/ingress.class': 'old' }, 0.3) },
      spec: {
        ingressClassName: maybe('own', 0.2),
        defaultBackend: { service: { name: 'front', port: { number: 80 } } },
      },
    },
  ].filter(() => chance(0.25));
}

/** The next version of an object. */
function edited(random, aim, object) {
  const { chance, pick, maybe } = random;
  const { kind, metadata, spec } = structuredClone(object);
  if (kind === 'Service') return { ...object, spec: serviceSpec(random) };
  if (kind === 'PersistentVolumeClaim') spec.resources.requests.storage = pick('2Gi', '7Gi', '12Gi');
  else if (kind === 'Pod') spec.containers[0].image = pick('shop:1', 'shop:2');
  else if (kind === 'Job') Object.assign(spec, { suspend: undefined, parallelism: pick(1, 2, 4) });
  else if (spec?.template) {
    if (kind !== 'DaemonSet' && chance(0.5)) spec.replicas = replicas(random);
    // Two rollouts would race for the room that either frees.
    if (metadata.name !== 'web') return { ...object, spec };
    if (chance(0.4)) spec.template.metadata.labels.revision = 'second';
    else if (chance(0.6)) spec.template = labelledTemplate(random, aim, metadata.name, 'second');
    if (kind === 'Deployment') spec.paused = maybe(true, 0.05);
    if (kind === 'DaemonSet') delete spec.template.spec.nodeSelector;
    if (kind === 'StatefulSet' && !spec.ordinals)
      spec.updateStrategy ??= maybe({ type: 'RollingUpdate', rollingUpdate: { partition: 1 } }, 0.3);
  }
  return { ...object, spec };
}

/**
 * A release into a namespace with guards. `original` is there before `guards` are, and so need not obey them.
 * Some of the guards come with the release itself, anywhere in it.
 */
export function randomRelease(seed) {
  const random = randomFrom(seed);
  const { pick, chance, below } = random;
  const aim = pick('security', 'limits', 'quota', 'quota', 'references', 'rollout', 'rollout');
  const has = (kind) => aim === kind || (aim !== 'rollout' && chance(0.2));
  const guards = [
    ...(aim === 'rollout' ? [snugQuota(random)] : []),
    ...(has('limits') ? [limitRange(random)] : []),
    ...(has('quota') ? [quota(random, 'share'), ...(chance(0.25) ? [quota(random, 'extra')] : [])] : []),
  ];
  const first = [
    ...others(random),
    runner(random, aim, 'web'),
    ...(chance(0.4) ? [runner(random, aim, 'worker')] : []),
  ];
  const isUpdate = aim === 'rollout' || chance(0.3);
  const modified = isUpdate ? first.map((object) => edited(random, aim, object)) : first;
  const shipped = [...guards.filter(() => chance(0.25)), ...(aim === 'references' ? [account('late')] : [])];
  for (const guard of shipped) modified.splice(chance(0.6) ? 0 : below(modified.length + 1), 0, guard);
  const standing = guards.filter((guard) => !shipped.includes(guard));
  return plain({
    labels: has('security') ? securityLabels(random) : {},
    // A pod that ran before its LimitRange has none of its defaults, which Live cannot show.
    before: [
      ...(aim === 'references' ? ACCOUNTS : []),
      ...standing.filter(({ kind }) => kind === 'LimitRange'),
    ],
    original: isUpdate ? first : [],
    guards: standing.filter(({ kind }) => kind !== 'LimitRange'),
    modified,
  });
}
