import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { planRelease } from '../../src/engine/index.ts';
import { ALL_PARTS, compactJson, readEvidence, withValueAt } from '../../src/engine/internal.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { playground } from '../../src/inputs/playground.ts';
import { createReportCache } from '../../src/report/cache.ts';
import { sceneOfEvidence } from '../../src/report/evidence.ts';
import { reportOnEvidence } from '../../src/report/printed/evidence.ts';
import { deploy } from './helm.ts';
import { kubectlEnvironment } from './kubeconfig.ts';
import { installCrd } from './player.ts';
import { program } from './programs.ts';
import { startCluster, waitFor } from './server.ts';

const logs = mkdtempSync(join(tmpdir(), 'patchbay-audit-'));
const [POLICY, AUDIT_LOG] = [join(logs, 'policy.json'), join(logs, 'audit.log')];
const crd = crdOf('Crate', {
  spec: {
    type: 'object',
    properties: {
      size: {
        type: 'integer',
        'x-kubernetes-validations': [{ rule: 'self >= oldSelf', message: 'a crate only grows' }],
      },
    },
  },
});
let [cluster, env] = [];

beforeAll(async () => {
  const rules = [{ level: 'None', namespaces: ['', 'kube-system', 'default'] }, { level: 'RequestResponse' }];
  writeFileSync(POLICY, compactJson({ apiVersion: 'audit.k8s.io/v1', kind: 'Policy', rules }));
  cluster = await startCluster({ flags: { 'audit-policy-file': POLICY, 'audit-log-path': AUDIT_LOG } });
  env = kubectlEnvironment(cluster.folder, cluster.kubeconfig);
  await installCrd(cluster, crd);
});
afterAll(() => {
  cluster?.stop();
  rmSync(logs, { recursive: true });
});

let namespaces = 0;
async function newNamespace(labels = {}) {
  const name = `case-${++namespaces}`;
  await cluster.send('POST', '/api/v1/namespaces', { metadata: { name, labels } });
  return name;
}

/** All that kubectl prints. */
const kubectl = (namespace, args, input) =>
  new Promise((resolve) => {
    const options = { env, maxBuffer: 2 ** 28 };
    const child = execFile(program('kubectl'), ['-n', namespace, ...args], options, (_, out, error) =>
      resolve(error + out),
    );
    child.stdin.end(input && compactJson(input));
  });
const apply = (namespace, object, ...flags) => kubectl(namespace, ['apply', '-f', '-', ...flags], object);

const clusterModel = createReportCache(ALL_PARTS).cluster;
const reportOn = (text) =>
  reportOnEvidence({
    evidence: readEvidence(text, clusterModel),
    cluster: clusterModel,
    live: [],
    ignore: [],
  });
const refusalsIn = (objects) => [
  ...new Set(
    objects.flatMap(({ findings }) =>
      findings.filter(({ severity }) => severity === 'error').map(({ code }) => code),
    ),
  ),
];
const auditLogOf = (namespace) =>
  readFileSync(AUDIT_LOG, 'utf8')
    .split('\n')
    .filter((line) => line.includes(`/namespaces/${namespace}/`))
    .join('\n');

const named = (apiVersion, kind, rest) => ({ apiVersion, kind, metadata: { name: 'api' }, ...rest });
const workload = {
  replicas: 2,
  selector: { matchLabels: { app: 'api' } },
  template: {
    metadata: { labels: { app: 'api', tier: 'back' } },
    spec: { containers: [{ name: 'api', image: 'api:1' }] },
  },
};
const DEPLOYMENT = named('apps/v1', 'Deployment', { spec: workload });
const STATEFUL_SET = named('apps/v1', 'StatefulSet', { spec: { ...workload, serviceName: 'a' } });
const CRATE = named(`${crd.spec.group}/${crd.spec.versions[0].name}`, 'Crate', { spec: { size: 3 } });
const CONTAINER = 'spec.template.spec.containers.0';
const changed = (object, path, value) =>
  withValueAt(
    object,
    path.split('.').map((step) => (step === '0' ? 0 : step)),
    value,
  );

const RELEASE = 'shop';
const SENDERS = {
  'kubectl-apply': (namespace, object) => apply(namespace, object),
  apply: (namespace, object) => apply(namespace, object, '--server-side'),
  helm3: (namespace, object) => deploy(cluster, 'helm3', [object], { release: RELEASE, namespace }),
  helm4: (namespace, object) => deploy(cluster, 'helm4', [object], { release: RELEASE, namespace }),
};
const ALL = Object.keys(SENDERS);
const patching = (patch) => (namespace) =>
  kubectl(namespace, ['patch', 'deployment', 'api', '-p', compactJson(patch)]);
const VOLUMES = 'spec.template.spec.volumes';

/** The code, its senders, the object before, the change, and what another writer does in between. */
const TROUBLES = [
  ['immutable-field', ALL, DEPLOYMENT, 'spec.selector.matchLabels', { tier: 'back' }],
  ['immutable-field', ['helm3'], STATEFUL_SET, 'spec.serviceName', 'b'],
  ['field-conflict', ['apply', 'helm4'], DEPLOYMENT, 'spec.replicas', 3, patching({ spec: { replicas: 9 } })],
  ['invalid-value', ['kubectl-apply', 'helm4'], DEPLOYMENT, 'spec.replicas', -1],
  [
    'missing-value',
    ['kubectl-apply', 'apply'],
    DEPLOYMENT,
    `${CONTAINER}.ports`,
    [{ name: 'http', containerPort: 0 }],
  ],
  ['unknown-field', ['kubectl-apply', 'apply', 'helm4'], DEPLOYMENT, 'spec.replica', 3],
  ['wrong-type', ALL, DEPLOYMENT, `${CONTAINER}.env`, [{ name: 'PORT', value: 80 }]],
  ['repeated-item', ['apply'], DEPLOYMENT, `${CONTAINER}.env`, [{ name: 'A' }, { name: 'A' }]],
  [
    'left-from-live',
    ['apply', 'helm4'],
    DEPLOYMENT,
    VOLUMES,
    [{ name: 'v', secret: { secretName: 's' } }],
    patching(changed({}, VOLUMES, [{ name: 'v', emptyDir: {} }])),
  ],
  ['failed-rule', ['kubectl-apply', 'apply', 'helm3'], CRATE, 'spec.size', 1],
  ['annotation-too-large', ['kubectl-apply'], named('v1', 'ConfigMap', {}), 'data.text', 'x'.repeat(300_000)],
  ['server-fields-in-manifest', ['apply'], DEPLOYMENT, 'metadata.resourceVersion', '1'],
].flatMap(([code, senders, ...rest]) => senders.map((sender) => [code, sender, ...rest]));

async function codesOfObjects(namespace, sender, original, modified) {
  const got = await kubectl(namespace, ['get', modified.kind, 'api', '-o', 'json', '--show-managed-fields']);
  const placed = (object) => changed(object, 'metadata.namespace', namespace);
  const { objects } = planRelease({
    sender,
    options: sender.startsWith('helm') ? { release: RELEASE, namespace } : {},
    crds: [crd],
    original: original.map(placed),
    modified: [placed(modified)],
    live: [JSON.parse(got)],
  });
  return refusalsIn(objects);
}

test.each(TROUBLES)('%s under %s: the error and the logs say what the objects say', async (...trouble) => {
  const [code, sender, original, path, value, meanwhile] = trouble;
  const [namespace, modified] = [await newNamespace(), changed(original, path, value)];
  await SENDERS[sender](namespace, original);
  await meanwhile?.(namespace);
  const error = await SENDERS[sender](namespace, modified);
  expect(await codesOfObjects(namespace, sender, [original], modified)).toEqual([code]);
  expect(refusalsIn(reportOn(error).objects), error).toEqual([code]);
  await expect.poll(() => refusalsIn(reportOn(auditLogOf(namespace)).objects)).toEqual([code]);
  if (sender.startsWith('helm')) return;
  const log = await apply(namespace, modified, '-v=9', ...(sender === 'apply' ? ['--server-side'] : []));
  expect(refusalsIn(reportOn(log).objects)).toEqual([code]);
});

test.each(['helm3', 'helm4'])('%s’s error for an object of another release', async (helm) => {
  const namespace = await newNamespace();
  await deploy(cluster, helm, [DEPLOYMENT], { release: 'first', namespace });
  const { objects } = reportOn(await SENDERS[helm](namespace, DEPLOYMENT));
  expect(objects[0].findings[0].title).toContain('`first`');
  expect(refusalsIn(objects)).toEqual(await codesOfObjects(namespace, helm, [], DEPLOYMENT));
});

test('the refusals of admission get their codes', async () => {
  const pod = named('v1', 'Pod', {
    spec: { containers: [{ name: 'a', image: 'a', resources: { limits: { cpu: 2 } } }] },
  });
  const codesIn = async (namespace) =>
    refusalsIn(reportOn(await apply(namespace, pod, '--dry-run=server')).objects);
  const guardedBy = async (...guards) => {
    const namespace = await newNamespace();
    for (const guard of guards)
      await apply(namespace, guard, '--server-side', ...(guard.status ? ['--subresource=status'] : []));
    return namespace;
  };
  const quota = named('v1', 'ResourceQuota', { spec: { hard: { pods: '0' } } });
  const group = 'admissionregistration.k8s.io/v1';
  const resourceRules = [
    { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] },
  ];
  const namespaceSelector = { matchLabels: { guarded: 'policy' } };
  await guardedBy(
    named(group, 'ValidatingAdmissionPolicy', {
      spec: {
        matchConstraints: { resourceRules, namespaceSelector },
        validations: [{ expression: 'false' }],
      },
    }),
    named(group, 'ValidatingAdmissionPolicyBinding', {
      spec: { policyName: 'api', validationActions: ['Deny'] },
    }),
  );
  for (const [code, namespace] of [
    ['missing-namespace', 'nowhere'],
    ['pod-security', await newNamespace({ 'pod-security.kubernetes.io/enforce': 'restricted' })],
    [
      'limit-range',
      await guardedBy(
        named('v1', 'LimitRange', { spec: { limits: [{ type: 'Container', max: { cpu: '1' } }] } }),
      ),
    ],
    [
      'quota-exceeded',
      await guardedBy(
        quota,
        named('v1', 'ResourceQuota', { status: { hard: { pods: '0' }, used: { pods: '0' } } }),
      ),
    ],
    ['policy-denied', await newNamespace(namespaceSelector.matchLabels)],
  ])
    await expect.poll(() => codesIn(namespace), { timeout: 60_000 }).toEqual([code]);
});

test('kubectl’s log fills the panes, and says when a body was cut short', async () => {
  const namespace = await newNamespace();
  await apply(namespace, DEPLOYMENT);
  const logAt = async (level) =>
    sceneOfEvidence(
      readEvidence(
        await apply(namespace, changed(DEPLOYMENT, `${CONTAINER}.image`, `api:${level}`), `-v=${level}`),
        clusterModel,
      ),
    );
  const whole = await logAt(9);
  expect(whole.notes).toEqual([]);
  expect(playground(whole.inputs)).toMatchObject({
    strategy: 'kubectl-apply',
    live: expect.stringContaining('image: api:1'),
    modified: expect.stringContaining('image: api:9'),
  });
  expect((await logAt(8)).notes.join()).toContain('cut short');
});

test('each form of a watch, and the audit log, show the fight', async () => {
  const namespace = await newNamespace();
  const force = () =>
    apply(namespace, DEPLOYMENT, '--server-side', '--force-conflicts', '--field-manager=release');
  await force();
  const watches = ['yaml', 'json'].flatMap((format) =>
    [true, false].map((events) => {
      const flags = ['-w', '-o', format, '--show-managed-fields', `--output-watch-events=${events}`];
      const watch = {
        text: '',
        child: spawn(program('kubectl'), ['-n', namespace, 'get', 'deployment', 'api', ...flags], { env }),
      };
      watch.child.stdout.on('data', (chunk) => (watch.text += chunk));
      return watch;
    }),
  );
  const haveSeen = (generation) =>
    waitFor('the watches', async () =>
      watches.every(({ text }) => new RegExp(`generation"?: ?${generation}`).test(text)),
    );
  await haveSeen(1);
  for (let turn = 0; turn < 3; turn++) {
    await kubectl(namespace, [
      'patch',
      'deployment',
      'api',
      '--subresource=scale',
      '--field-manager=scaler',
      '-p',
      '{"spec":{"replicas":7}}',
    ]);
    await force();
  }
  await haveSeen(7);
  await Promise.all(watches.filter(({ child }) => child.kill()).map(({ child }) => once(child, 'close')));
  for (const text of [...watches.map((watch) => watch.text), auditLogOf(namespace)])
    expect(reportOn(text).objects[0].findings).toMatchObject([
      {
        code: 'fight',
        field: 'spec.replicas',
        message: expect.stringContaining(
          '`scaler` sets it to `7` (3 times), and `release` sets it to `2` (3 times)',
        ),
      },
    ]);
});
