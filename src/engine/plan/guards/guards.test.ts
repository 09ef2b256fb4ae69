import { expect, test } from 'vitest';
import { parseDocuments, planRelease } from '../../index.ts';
import { onCluster } from '../../library/clusters.ts';
import { Memo } from '../../value/collections.ts';
import { guardsOf } from '../coverage.ts';
import { explainPlanned } from '../explain.ts';
import { describeTotals, worstFirst } from '../summary.ts';

const yaml = (text) => parseDocuments(text)[0];
const namespace = (label, name = 'shop') =>
  yaml(
    `{apiVersion: v1, kind: Namespace, metadata: {name: ${name}, labels: {pod-security.kubernetes.io/${label}}}}`,
  );
const inShop = (kind, name, spec) =>
  yaml(`{apiVersion: v1, kind: ${kind}, metadata: {name: ${name}, namespace: shop}, spec: {${spec}}}`);
const quota = (hard) => inShop('ResourceQuota', 'budget', `hard: {${hard}}`);
const range = (limit) => inShop('LimitRange', 'sizes', `limits: [{${limit}}]`);
const podSpec = (container, spec) => `${spec} containers: [{${container} name: app, image: web}]`;
const pod = (container = '', spec = '') => inShop('Pod', 'web', podSpec(container, spec));
const deployment = (container = '', spec = '', replicas = 2) =>
  yaml(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: ${replicas},
    selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {${podSpec(container, spec)}}}}}`);
const onDelete = (container) => {
  const { spec, ...rest } = deployment(container);
  return { ...rest, kind: 'StatefulSet', spec: { ...spec, updateStrategy: { type: 'OnDelete' } } };
};
const policy = (action) =>
  parseDocuments(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: few}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: ['*'], resources: ['*']}]}
  validations: [{expression: object.kind != 'Deployment' || object.spec.replicas < 2, message: One is enough}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: few}
spec: {policyName: few, validationActions: [${action}]}`);
const claim = (size) =>
  inShop(
    'PersistentVolumeClaim',
    'web',
    `accessModes: [ReadWriteOnce], storageClassName: slow, resources: {requests: {storage: ${size}}}`,
  );
const SLOW = yaml(
  '{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: slow}, provisioner: a.io/b}',
);

const RESTRICTED = namespace('enforce: restricted');
const OPEN = namespace('enforce: privileged');
const CPU = 'resources: {requests: {cpu: 1}},';
const CONTAINER = 'spec.template.spec.containers.0';
const SECURITY = 'Add the missing `securityContext`';
const RESOURCES = 'Add the missing `resources`';

function explained(objects, modified, live = [], sender = 'kubectl-apply') {
  const input = { sender, modified: [modified].flat(), live, surroundings: { objects, complete: true } };
  const [plan, release] = [planRelease(input), onCluster(input)];
  const object = plan.objects.find(({ name }) => name === 'web');
  const { findings } = explainPlanned(object, object.run, { release, plan, memo: new Memo() });
  return { input, plan, release, object, findings: findings.filter(({ severity }) => severity !== 'info') };
}

// prettier-ignore
test.each([
  ['pod-security', 'Namespace `shop` enforces `restricted`', CONTAINER, SECURITY, [RESTRICTED], deployment()],
  ['pod-security', 'Pod Security refuses it', 'spec.containers.0', SECURITY, [RESTRICTED], pod()],
  ['pod-security', 'refuses its pods', CONTAINER, `${SECURITY} and \`resources\``, [RESTRICTED, quota('limits.memory: 1Gi')], deployment()],
  ['pod-security', '`securityContext` and `resources`, it gets no pods: ResourceQuota `budget` has no room', CONTAINER, undefined, [RESTRICTED, quota('limits.memory: 1Mi')], deployment()],
  ['pod-security', 'If you add the missing `securityContext`, it gets only 1 of 2 pods: ResourceQuota `budget` has no room for the rest. `requests.cpu` is at 1 of 1500m', CONTAINER, undefined, [RESTRICTED, quota('requests.cpu: 1500m')], deployment(CPU)],
  ['pod-security', '`privileged`', `${CONTAINER}.securityContext.privileged`, undefined, [RESTRICTED], deployment('securityContext: {privileged: true},')],
  ['pod-security', 'allowPrivilegeEscalation', `${CONTAINER}.securityContext.allowPrivilegeEscalation`, undefined, [RESTRICTED], deployment('securityContext: {allowPrivilegeEscalation: true},')],
  ['pod-security', '`restricted:v1.22`', CONTAINER, undefined, [namespace('enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.22')], deployment('', 'securityContext: {runAsUser: 0},')],
  ['pod-security', 'stored all the same', CONTAINER, SECURITY, [namespace('warn: restricted')], deployment()],
  ['quota-exceeded', 'caps `requests.cpu`', CONTAINER, RESOURCES, [OPEN, quota('requests.cpu: 1')], deployment()],
  ['quota-exceeded', 'caps `limits.cpu`', `${CONTAINER}.resources`, RESOURCES, [OPEN, quota('limits.cpu: 2')], deployment(CPU)],
  ['quota-exceeded', 'is at 1 of 1500m, and 1 more', `${CONTAINER}.resources.requests.cpu`, undefined, [OPEN, quota('requests.cpu: 1500m')], deployment(CPU)],
  ['limit-range', 'maximum cpu usage', `${CONTAINER}.resources.limits.cpu`, undefined, [OPEN, range('type: Container, max: {cpu: 1}')], deployment('resources: {limits: {cpu: 2}},')],
  ['limit-range', 'default of 500m', `${CONTAINER}.resources.requests.cpu`, 'Add a limit that equals the request', [OPEN, range('type: Container, default: {cpu: 500m}')], deployment(CPU)],
  ['policy-denied', 'One is enough', 'spec.replicas', undefined, [OPEN, ...policy('Deny')], deployment()],
  ['policy-warning', 'One is enough', 'metadata.name', undefined, [OPEN, ...policy('Warn')], deployment()],
  ['missing-reference', 'ServiceAccount `robot`', 'spec.template.spec.serviceAccountName', undefined, [OPEN], deployment('', 'serviceAccountName: robot,')],
  ['missing-reference', 'PriorityClass `high`', 'spec.priorityClassName', undefined, [OPEN], pod('', 'priorityClassName: high,')],
  ['admission-refused', 'must not be provided', 'spec.priority', undefined, [OPEN], pod('', 'priority: 7,')],
  ['claim-not-resizable', 'StorageClass `slow`', 'spec.resources.requests.storage', undefined, [OPEN, SLOW], claim('2Gi'), [{ ...claim('1Gi'), status: { phase: 'Bound' } }]],
  ['rollout-without-room', '2 old pods still running', `${CONTAINER}.resources.requests.cpu`, 'Let an old pod go first', [OPEN, quota('requests.cpu: 2')], deployment(`${CPU} args: [new],`), [deployment(CPU)]],
  ['rollout-without-room', '2 old pods still running', CONTAINER, 'Let an old pod go first', [OPEN, quota('requests.cpu: 2'), range('type: Container, default: {cpu: 1}')], deployment('args: [new],'), [deployment()]],
  ['pod-security', 'does not come back', CONTAINER, SECURITY, [RESTRICTED], onDelete('args: [new],'), [onDelete('')]],
  ['quota-exceeded', 'no room for its next pod', `${CONTAINER}.resources.requests.cpu`, undefined, [OPEN, quota('requests.cpu: 2')], onDelete('resources: {requests: {cpu: 2}},'), [onDelete(CPU)]],
  ['rollout-without-room', '1 old pod still', `${CONTAINER}.resources.requests.cpu`, undefined, [OPEN, quota('requests.cpu: 1')], deployment(`${CPU} args: [new],`, '', 1), [deployment(CPU, '', 1)]],
])('%s says “%s” at %s, with the fix %s', (code, words, line, label, objects, modified, live) => {
  const { findings } = explained(objects, modified, live);
  expect(findings.map((finding) => finding.code)).toEqual([code]);
  const [{ title, message, places, fixes }] = findings;
  expect(`${title} ${message}`).toContain(words);
  expect(places.find(({ role }) => role === 'modified').path.join('.')).toBe(line);
  expect(fixes.map((fix) => fix.label)).toEqual(label ? [label] : []);
  for (const { change, cost } of fixes) {
    const fixed = explained(objects, change.modified, live);
    expect(fixed.findings).toEqual([]);
    expect(fixed.object.pods?.created).toBe(fixed.object.pods?.wanted);
    expect(cost).toMatch(/non-root|starting point|pods serve/);
  }
});

test('a sidecar that only Live has is blamed there, and is not edited', () => {
  const live = deployment();
  live.spec.template.spec.containers.unshift({ name: 'proxy', image: 'mesh' });
  const [{ places, fixes }] = explained([RESTRICTED], deployment('args: [new],'), [live]).findings;
  expect(places).toContainEqual({ role: 'live', path: ['spec', 'template', 'spec', 'containers', 0] });
  expect(fixes).toEqual([]);
});

test('a fix that takes the room of another workload is not offered', () => {
  const other = { ...deployment(CPU, '', 1), metadata: { name: 'api', namespace: 'shop' } };
  const fixesUnder = (cpu) =>
    explained([OPEN, quota(`requests.cpu: ${cpu}`)], [deployment(), other]).findings[0].fixes;
  expect([fixesUnder('1100m').length, fixesUnder('1200m').length]).toEqual([0, 1]);
});

test('a workload without pods leads the list and the totals, and is not refused', () => {
  const { plan, object } = explained([], [RESTRICTED, deployment()]);
  expect([plan.succeeded, object.change]).toEqual([true, 'create']);
  expect(worstFirst(plan.objects)[0]).toBe(object);
  expect(describeTotals(plan)).toMatch(/^1 workload lacks pods · 2 objects/);
});

test('a pod that is deleted leaves its room to the next', () => {
  const objects = [OPEN, quota('requests.cpu: 2')];
  expect(explained(objects, onDelete(`${CPU} args: [new],`), [onDelete(CPU)]).findings).toEqual([]);
});

test.each([
  ['Deployment', {}, true],
  [
    'DaemonSet',
    { replicas: undefined, updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } },
    false,
  ],
])('a stalled %s is told of `maxUnavailable` only if it may have it', (kind, more, isTold) => {
  const workload = (container) => {
    const { spec, ...rest } = deployment(container, '', 1);
    return JSON.parse(JSON.stringify({ ...rest, kind, spec: { ...spec, ...more } }));
  };
  const [{ code, message }] = explained([OPEN, quota('pods: 1')], workload('args: [new],'), [
    workload(''),
  ]).findings;
  expect([code, message.includes('maxUnavailable')]).toEqual(['rollout-without-room', isTold]);
});

test('what admission adds is no finding', () => {
  const { object } = explained([OPEN, range('type: Container, default: {cpu: 500m}')], pod());
  expect(object.after.spec.containers[0].resources.limits).toEqual({ cpu: '500m' });
  expect(object.findings).toEqual([]);
});

test.each([
  ['No guards found', [OPEN]],
  ['No guards found for `shop`', [OPEN, namespace('enforce: baseline', 'other')]],
  ['Guards: Pod Security, quota, policies', [RESTRICTED, quota('pods: 9'), ...policy('Warn')]],
])('the answer covers “%s”', (words, objects) => {
  const { release, plan } = explained(objects, deployment());
  expect(guardsOf(release, plan)).toBe(words);
});
