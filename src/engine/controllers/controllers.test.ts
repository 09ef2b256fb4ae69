import { describe, expect, test, vi } from 'vitest';
import { serviceAccount } from '../admission/service-account.ts';
import { formatAddress, Memo, planRelease } from '../index.ts';

const object = (apiVersion, kind, name, rest = {}) => ({ apiVersion, kind, metadata: { name }, ...rest });
const namespace = (labels = {}) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'shop', labels },
});
const RESTRICTED = namespace({ 'pod-security.kubernetes.io/enforce': 'restricted' });
const inShop = (one) => ({ ...one, metadata: { ...one.metadata, namespace: 'shop' } });
const quota = (hard, used) =>
  inShop(object('v1', 'ResourceQuota', 'share', { spec: { hard }, ...(used && { status: { hard, used } }) }));

const template = (name, { cpu = '100m', image = 'shop:1', ...spec } = {}) => ({
  metadata: { labels: { app: name } },
  spec: { containers: [{ name: 'app', image, resources: { requests: { cpu } } }], ...spec },
});
const app =
  (kind) =>
  (spec, pod, name = 'web') =>
    object('apps/v1', kind, name, {
      spec: { selector: { matchLabels: { app: name } }, template: template(name, pod), ...spec },
    });
const [deployment, replicaSet, statefulSet, daemonSet] = [
  'Deployment',
  'ReplicaSet',
  'StatefulSet',
  'DaemonSet',
].map(app);
const jobSpec = (spec, pod) => ({ template: template('web', { restartPolicy: 'Never', ...pod }), ...spec });
const job = (spec, pod) => object('batch/v1', 'Job', 'web', { spec: jobSpec(spec, pod) });
const cronJob = (spec) =>
  object('batch/v1', 'CronJob', 'web', {
    spec: { schedule: '@daily', jobTemplate: { spec: jobSpec(spec) } },
  });
const claim = { spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } } };
const CLAIMS = { volumeClaimTemplates: [{ metadata: { name: 'data' }, ...claim }] };
const NEXT = { image: 'shop:2' };

function planned({ around = [], complete = true, live = [], sender = 'apply', ...release }) {
  const objects = around.some(({ kind }) => kind === 'Namespace') ? around : [namespace(), ...around];
  const options = { namespace: 'shop', release: 'shop', force: sender === 'apply', takeOwnership: true };
  const plan = planRelease({
    sender,
    options,
    live: live.map(inShop),
    ...release,
    surroundings: { objects, complete },
  });
  return plan.objects.find(({ name }) => name === 'web');
}

const countOf = (release) => {
  const { wanted, created } = planned(release).pods;
  return `${created} of ${wanted}`;
};

describe('a new workload', () => {
  const POD = 'spec.template.spec.containers[0].securityContext.allowPrivilegeEscalation';
  test.each([
    ['Deployment', deployment({ replicas: 3 }), 3, POD],
    ['ReplicaSet', replicaSet({ replicas: 2 }), 2, POD],
    [
      'ReplicationController',
      object('v1', 'ReplicationController', 'web', { spec: { template: template('web') } }),
      1,
      POD,
    ],
    ['StatefulSet', statefulSet({ replicas: 2 }), 2, POD],
    ['DaemonSet', daemonSet({}), 1, POD],
    ['Job', job({ parallelism: 4, completions: 2 }), 2, POD],
    ['CronJob', cronJob({}), 1, `spec.jobTemplate.${POD}`],
  ])('a %s is stored without pods, and its own field is blamed', (_, workload, wanted, address) => {
    expect(planned({ modified: [workload] }).pods).toEqual({ wanted, created: wanted });
    const { change, pods } = planned({ around: [RESTRICTED], modified: [workload] });
    expect(change).toBe('create');
    expect(pods).toMatchObject({
      wanted,
      created: 0,
      message: expect.stringContaining('violates PodSecurity'),
    });
    expect(pods.refusal).toMatchObject({ plugin: 'PodSecurity', guard: { kind: 'Namespace', name: 'shop' } });
    expect(formatAddress(pods.refusal.addresses[0])).toBe(address);
    expect(pods.refusal.required[0]).toEqual({ address: pods.refusal.addresses[0], value: false });
  });

  const limits = [{ type: 'Container', default: { cpu: '50m' } }];
  test.each([
    ['a full quota', [quota({ pods: '2' })], deployment({ replicas: 3 }), 'ResourceQuota', ['spec.replicas']],
    [
      'a default below the request',
      [inShop(object('v1', 'LimitRange', 'sizes', { spec: { limits } }))],
      deployment({}),
      'LimitRanger',
      ['spec.template.spec.containers[0].resources.requests.cpu'],
    ],
    [
      'a claim that is too large',
      [quota({ 'requests.storage': '1G' })],
      statefulSet(CLAIMS),
      'ResourceQuota',
      ['spec.volumeClaimTemplates[0].spec.resources.requests.storage'],
    ],
    [
      'no room for the ReplicaSet',
      [quota({ 'count/replicasets.apps': '0' })],
      deployment({}),
      'ResourceQuota',
      [],
    ],
  ])('%s is traced to the workload', (_, around, workload, plugin, addresses) => {
    const { refusal } = planned({ around, modified: [workload] }).pods;
    expect([refusal.plugin, refusal.addresses.map(formatAddress)]).toEqual([plugin, addresses]);
  });

  const needy = deployment({}, { serviceAccountName: 'runner', priorityClassName: 'system-node-critical' });
  const account = object('v1', 'ServiceAccount', 'runner');
  const worker = deployment({ replicas: 2 }, {}, 'worker');
  const hook = {
    ...job({}, { serviceAccountName: 'runner' }),
    metadata: { name: 'web', annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade' } },
  };
  const asHook = (manifest, events, weight = '0') => ({
    ...manifest,
    metadata: {
      ...manifest.metadata,
      annotations: {
        'helm.sh/hook': events,
        'helm.sh/hook-delete-policy': 'hook-succeeded',
        'helm.sh/hook-weight': weight,
      },
    },
  });
  const beforePostHook = (...how) => ({
    sender: 'helm3',
    modified: [asHook(account, ...how), asHook(hook, 'post-install')],
  });
  test.each([
    ['an account that is a hook of both events', beforePostHook('pre-install,post-install'), '1 of 1'],
    ['an account that is made anew too late', beforePostHook('pre-install,post-install', '1'), '0 of 1'],
    ['an account that went with the earlier hooks', beforePostHook('pre-install'), '0 of 1'],
    ['a missing account', { modified: [needy] }, '0 of 1'],
    ['an unknown account', { modified: [needy], complete: false }, '1 of 1'],
    ['an account that comes later', { modified: [needy, account] }, '1 of 1'],
    ['an account that comes too late for a hook', { sender: 'helm3', modified: [hook, account] }, '0 of 1'],
    [
      'what the status says is used',
      { around: [quota({ cpu: '1' }, { cpu: '750m' })], modified: [deployment({ replicas: 5 })] },
      '2 of 5',
    ],
    [
      'an earlier workload',
      { around: [quota({ pods: '3' })], modified: [worker, deployment({ replicas: 2 })] },
      '1 of 2',
    ],
    [
      'a workload before the quota',
      { modified: [worker, quota({ pods: '3' }), deployment({ replicas: 2 })] },
      '1 of 2',
    ],
    [
      'a workload in Live, with no status',
      { around: [quota({ pods: '3' })], live: [worker], modified: [deployment({ replicas: 2 })] },
      '1 of 2',
    ],
    [
      'a quota that the release raises',
      {
        live: [quota({ pods: '2' }, { pods: '0' })],
        modified: [worker, quota({ pods: '3' }), deployment({ replicas: 2 })],
      },
      '1 of 2',
    ],
    [
      'room that a later scale-down frees',
      {
        around: [quota({ pods: '2' }, { pods: '2' })],
        live: [worker],
        modified: [deployment({}), deployment({ replicas: 1 }, {}, 'worker')],
      },
      '1 of 1',
    ],
    [
      'room that a delete frees',
      {
        sender: 'helm3',
        around: [quota({ pods: '2' }, { pods: '2' })],
        original: [worker],
        live: [worker],
        modified: [deployment({ replicas: 2 })],
      },
      '2 of 2',
    ],
    [
      'the claims of a StatefulSet',
      {
        around: [quota({ persistentvolumeclaims: '2' })],
        modified: [statefulSet({ replicas: 4, ...CLAIMS })],
      },
      '2 of 4',
    ],
    [
      'a claim that was retained',
      {
        around: [
          quota({ persistentvolumeclaims: '3' }),
          inShop(object('v1', 'PersistentVolumeClaim', 'data-web-2', claim)),
        ],
        modified: [statefulSet({ replicas: 4, ...CLAIMS })],
      },
      '3 of 4',
    ],
    [
      'a CronJob, which runs last',
      { around: [quota({ pods: '2' })], modified: [cronJob({}), worker] },
      '0 of 1',
    ],
    ['a suspended Job', { around: [RESTRICTED], modified: [job({ suspend: true })] }, '0 of 0'],
  ])('%s', (_, release, count) => expect(countOf(release)).toBe(count));

  test('5,000 replicas take a handful of admissions', () => {
    const admissions = vi.spyOn(serviceAccount, 'mutate');
    const [live, modified] = [{}, { cpu: '125m' }].map((pod) => [deployment({ replicas: 5000 }, pod)]);
    expect(countOf({ around: [quota({ cpu: '600' }, { cpu: '500' })], live, modified })).toBe('4800 of 5000');
    expect(admissions.mock.calls.length).toBeGreaterThan(0);
    expect(admissions.mock.calls.length).toBeLessThan(10);
    admissions.mockRestore();
  });
});

describe('an update', () => {
  const FULL = [quota({ pods: '3' }, { pods: '3' })];
  const rolling = (maxSurge, maxUnavailable) => ({
    strategy: { rollingUpdate: { maxSurge, maxUnavailable } },
  });

  test('a full quota leaves no room for the surge', () => {
    const [live, modified] = [{}, NEXT].map((pod) => [deployment({ replicas: 3 }, pod)]);
    expect(planned({ around: FULL, live, modified }).pods).toMatchObject({
      wanted: 3,
      created: 0,
      message: expect.stringContaining('exceeded quota: share'),
      rollout: { outdated: 3, fitsAlone: true },
    });
  });

  test.each([
    ['one pod may be unavailable', FULL, deployment, rolling(0, 1), NEXT, '3 of 3'],
    ['all are recreated', FULL, deployment, { strategy: { type: 'Recreate' } }, NEXT, '3 of 3'],
    [
      'there is room for one more',
      [quota({ pods: '4' }, { pods: '3' })],
      deployment,
      rolling(1, 0),
      NEXT,
      '3 of 3',
    ],
    [
      'larger pods run out of room',
      [quota({ cpu: '600m' }, { cpu: '300m' })],
      deployment,
      rolling(1, 0),
      { cpu: '250m' },
      '1 of 3',
    ],
    ['a StatefulSet replaces one by one', FULL, statefulSet, CLAIMS, NEXT, '3 of 3'],
    ['running pods are not admitted again', [RESTRICTED], deployment, {}, {}, '3 of 3'],
    ['their successors are', [RESTRICTED], deployment, {}, NEXT, '0 of 3'],
    [
      'a partition keeps some',
      [RESTRICTED],
      statefulSet,
      { updateStrategy: { rollingUpdate: { partition: 2 } } },
      NEXT,
      '2 of 3',
    ],
    ['a paused Deployment keeps all', [RESTRICTED], deployment, { paused: true }, NEXT, '3 of 3'],
    ['so does a ReplicaSet', [RESTRICTED], replicaSet, {}, NEXT, '3 of 3'],
  ])('%s', (_, around, make, spec, pod, count) => {
    const [live, modified] = [{}, pod].map((one) => [make({ replicas: 3, ...spec }, one)]);
    expect(countOf({ around, live, modified })).toBe(count);
  });

  test('a Deployment that also grows fills the room with old pods first', () => {
    const [live, modified] = [[deployment({ replicas: 1 })], [deployment({ replicas: 3 }, NEXT)]];
    expect(planned({ around: [quota({ pods: '3' })], live, modified }).pods).toMatchObject({
      created: 0,
      rollout: { outdated: 3 },
    });
  });

  test('a pod that is missing below the partition is made from the earlier template', () => {
    const live = [statefulSet({ replicas: 1 })];
    const spec = { replicas: 4, updateStrategy: { rollingUpdate: { partition: 3 } } };
    expect(countOf({ live, modified: [statefulSet(spec, { priorityClassName: 'absent' })] })).toBe('3 of 4');
  });

  test('the status of Live says how many pods there are', () => {
    const workload = deployment({ replicas: 3 });
    const live = [{ ...workload, status: { observedGeneration: 1, replicas: 1, updatedReplicas: 1 } }];
    expect(countOf({ around: [RESTRICTED], live, modified: [workload] })).toBe('1 of 3');
  });
});

test('a StatefulSet with a long name gets no pods, even with no guards', () => {
  const modified = [statefulSet({}, {}, 'a'.repeat(55))];
  const [{ pods }] = planRelease({
    sender: 'apply',
    modified,
    surroundings: { objects: [], complete: false },
  }).objects;
  expect(pods).toMatchObject({ created: 0, refusal: { code: 422, addresses: [['metadata', 'name']] } });
});

test('a memo spares the pods of an untouched workload, until something that they read changes', () => {
  const [memo, admissions] = [new Memo(), vi.spyOn(serviceAccount, 'mutate')];
  const surroundings = { objects: [quota({ pods: '4' })], complete: false };
  const web = inShop(deployment({ replicas: 2 }));
  const createdAfter = (other) =>
    planRelease({ sender: 'apply', live: [], modified: [inShop(other), web], surroundings }, memo).objects[1]
      .pods.created;
  const settings = (data) => object('v1', 'ConfigMap', 'settings', { data });
  expect(createdAfter(settings({ mode: 'fast' }))).toBe(2);
  admissions.mockClear();
  expect(createdAfter(settings({ mode: 'slow' }))).toBe(2);
  expect(admissions).not.toHaveBeenCalled();
  expect(createdAfter(deployment({ replicas: 3 }, {}, 'worker'))).toBe(1);
  admissions.mockRestore();
});

test('with no guards given, pods are counted; with no surroundings, they are not', () => {
  const release = {
    sender: 'apply',
    modified: [deployment({ replicas: 2 }, { serviceAccountName: 'runner' })],
  };
  const podsOf = (surroundings) => planRelease({ ...release, surroundings }).objects[0].pods;
  expect(podsOf({ objects: [], complete: false })).toEqual({ wanted: 2, created: 2 });
  expect(podsOf(undefined)).toBeUndefined();
});
