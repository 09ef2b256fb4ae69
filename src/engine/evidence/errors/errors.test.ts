import { expect, test } from 'vitest';
import { createCluster } from '../../library/clusters.ts';
import { storedDeployment } from '../../testing/logs.ts';
import { recognizeEvidence, readEvidence } from '../read.ts';
import { labelOf } from '../subject.ts';
import { findingsOf } from './findings.ts';

const cluster = createCluster();
const read = (text) => readEvidence(text, cluster) as any;
const findings = (text, live = []) => read(text).refused.flatMap((one) => findingsOf(one, live, cluster));
const told = (text) =>
  read(text).refused.flatMap(({ subject, diagnoses }) =>
    diagnoses.map(({ code }) => `${labelOf(subject)}: ${code}`),
  );

const invalid = (fault, kind = 'Deployment.apps') => `${kind} "api" is invalid: ${fault}`;
const forbidden = (why) => `pods "api" is forbidden: ${why}`;
const IMMUTABLE = invalid('spec.selector: Invalid value: {"matchLabels":{"app":"b"}}: field is immutable');
const CONFLICT = 'Apply failed with 1 conflict: conflict with "scaler" using apps/v1: .spec.replicas';

const MESSAGES = [
  ['Deployment api: immutable-field', IMMUTABLE],
  [
    'Deployment api: immutable-field',
    invalid(
      'spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"a":"b"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable',
    ),
  ],
  ['Deployment api: immutable-field', IMMUTABLE.replace('.apps', '.extensions')],
  [
    'PersistentVolumeClaim api: claim-not-resizable',
    'persistentvolumeclaims "api" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize',
  ],
  ['The object: field-conflict', CONFLICT],
  [
    'Deployment api: left-from-live',
    invalid(
      "spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'",
    ),
  ],
  ['Deployment api: missing-value', invalid('spec.template.spec.containers[0].image: Required value')],
  [
    'Deployment api: invalid-value',
    invalid('spec.replicas: Invalid value: -1: must be greater than or equal to 0'),
  ],
  [
    'Service api: generated-field-removed',
    invalid('spec.clusterIP: Invalid value: "": field is immutable', 'Service'),
  ],
  [
    'ConfigMap api: annotation-too-large',
    invalid('metadata.annotations: Too long: may not be more than 262144 bytes', 'ConfigMap'),
  ],
  [
    'Crate api: failed-rule',
    invalid('spec.size: Invalid value: "integer": a crate only grows', 'Crate.example.com'),
  ],
  [
    'Crate api: wrong-type',
    invalid(
      'spec.size: Invalid value: "string": spec.size in body must be of type integer: "string"',
      'Crate.example.com',
    ),
  ],
  [
    'Crate api: invalid-value',
    invalid(
      'spec.size: Invalid value: 12: spec.size in body should be less than or equal to 9',
      'Crate.example.com',
    ),
  ],
  [
    'Deployment api: stale-read',
    'Operation cannot be fulfilled on deployments.apps "api": the object has been modified; please apply your changes to the latest version and try again',
  ],
  [
    'Deployment lab/api: unknown-field',
    'failed to create typed patch object (lab/api; apps/v1, Kind=Deployment): .spec.replica: field not declared in schema',
  ],
  [
    'Deployment lab/api: repeated-item',
    'failed to create typed patch object (lab/api; apps/v1, Kind=Deployment): .spec.template.spec.containers[name="a"].env: duplicate entries for key [name="A"]',
  ],
  ['The object: missing-merge-key', 'map: map[image:x] does not contain declared merge key: name'],
  [
    'The object: unescaped-slash',
    'replace operation does not apply: doc is missing path: /metadata/annotations/a.io/b: missing value',
  ],
  [
    'Pod api: pod-security',
    forbidden('violates PodSecurity "baseline:latest": host namespaces (hostPID=true)'),
  ],
  [
    'Pod api: quota-exceeded',
    forbidden('exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4'),
  ],
  ['Pod api: limit-range', forbidden('maximum cpu usage per Container is 1, but limit is 2')],
  [
    'Pod api: policy-denied',
    forbidden("ValidatingAdmissionPolicy 'p' with binding 'b' denied request: spec.x: Required value"),
  ],
  ['Pod api: admission-refused', forbidden('node(s) are being drained')],
  ['Pod api: missing-reference', forbidden('no PriorityClass with name high was found')],
  ['The object: webhook-failed', 'admission webhook "check.example.com" does not support dry run'],
  [
    'PatchOptions: malformed-request',
    'PatchOptions.meta.k8s.io "" is invalid: force: Forbidden: may not be specified for non-apply patch',
  ],
  [
    'The object: webhook-denied',
    'admission webhook "check.example.com" denied the request: spec.x: Forbidden: field is immutable',
  ],
  [
    'The object: webhook-failed',
    'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: context deadline exceeded',
  ],
  ['The object: missing-namespace', 'namespaces "lab" not found'],
  ['Pod api: not-permitted', forbidden("cannot set an ownerRef on a resource you can't delete: , <nil>")],
  [
    'Role api: not-permitted',
    'roles.rbac.authorization.k8s.io "api" is forbidden: user "kim" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held: {APIGroups:[""], Resources:["pods"], Verbs:["get"]}',
  ],
  [
    'Deployment HIDDEN/api: unknown-field',
    'failed to create typed patch object (HIDDEN/api; apps/v1, Kind=Deployment): .spec.replica: field not declared in schema',
  ],
];

const folded = (text) => text.replaceAll(/(.{40,}?) /g, '$1\n      ');
const WRAPPINGS = {
  bare: (message) => message,
  'a controller’s JSON': (message) =>
    `{"level":"info","msg":"Starting"}\n${JSON.stringify({ level: 'error', msg: 'Reconciler error', error: message, name: 'other' })}\n{"level":"in`,
  'JSON in JSON': (message) =>
    JSON.stringify({ log: JSON.stringify({ error: message, ts: 1 }), stream: 'stderr' }),
  logfmt: (message) => `time="2025-03-01" level=error msg=${JSON.stringify(message)} app=shop\r\n`,
  'a condition in YAML': (message) =>
    `  - message: '${folded(message.replaceAll("'", "''"))}'\n    reason: Failed\n`,
  'a coloured terminal': (message) => `\uFEFF\x1b[31mError:\x1b[0m ${message}\n$ `,
  'a web page': (message) => `\`\`\`\n${message.replaceAll('"', '&quot;')}\n\`\`\``,
};

test.each(MESSAGES)('%s, in any wrapping', (expected, message) => {
  for (const [name, wrap] of Object.entries(WRAPPINGS)) {
    expect(told(wrap(message)), name).toEqual([expected]);
    expect(told(read(wrap(message)).text), `what is kept of ${name}`).toEqual([expected]);
  }
});

test('a blank line does not part a fault from its object', () =>
  expect(told(IMMUTABLE.replace('is invalid: ', 'is invalid: \n\n'))).toEqual([
    'Deployment api: immutable-field',
  ]));

test('a line that a terminal broke inside a word is whole again', () => {
  const broken = `Error from server (Invalid): error when patching "a.yaml": ${IMMUTABLE}`.replaceAll(
    /.{80}/g,
    '$&\n',
  );
  expect(told(broken)).toEqual(['Deployment api: immutable-field']);
});

test.each([
  ['helm3', 'Deployment api', `Error: UPGRADE FAILED: cannot patch "api" with kind Deployment: ${IMMUTABLE}`],
  [
    'helm4',
    'Deployment lab/api',
    `Error: UPGRADE FAILED: conflict occurred while applying object lab/api apps/v1, Kind=Deployment: ${CONFLICT}`,
  ],
  ['flux', 'Deployment lab/api', `Deployment/lab/api dry-run failed (Invalid): ${IMMUTABLE}`],
  [
    'argocd',
    'Deployment api',
    `one or more objects failed to apply, reason: error when patching "/dev/shm/1": ${IMMUTABLE} (retried 5 times).`,
  ],
])('the wrapping of %s names the sender and the object', (sender, label, text) => {
  expect(read(text).refused.map((one) => [one.sender, labelOf(one.subject)])).toEqual([[sender, label]]);
});

test('a client library’s address names the object and the verb', () => {
  const text =
    'Failure executing: PATCH at: https://10.0.0.1/apis/apps/v1/namespaces/lab/deployments/api. Message: the server rejected our request due to an error in our request. Received status: Status(code=422)';
  expect(told(text)).toEqual(['Deployment lab/api: malformed-request']);
});

test('each object of one line has its own faults', () => {
  const service = invalid(
    '[spec.ports[0].name: Required value, spec.type: Unsupported value: "x": supported values: "NodePort"]',
    'Service',
  );
  expect(
    told(
      `cannot patch "api" with kind Deployment: ${IMMUTABLE} && cannot patch "api" with kind Service: ${service}`,
    ),
  ).toEqual(['Deployment api: immutable-field', 'Service api: missing-value', 'Service api: invalid-value']);
});

test.each([
  'Unable to connect to the server: dial tcp 10.0.0.1:443: i/o timeout',
  'Error from server (NotFound): deployments.apps "api" not found',
  'Error from server (Forbidden): pods is forbidden: User "kim" cannot list resource "pods" in API group ""',
  'Error from server (Forbidden): pods "a" is forbidden: User "kim" cannot get resource "pods" in API group ""',
  'Error: UPGRADE FAILED: timed out waiting for the condition',
  'Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true (pod must set it)',
  'cannot load settings: json: unknown field "port"',
  'failed to watch: no matches for kind "Crate" in version "example.com/v1"',
  'Warning: unknown field "spec.replica"',
])('nothing is claimed of: %s', (text) => expect(told(text)).toEqual([]));

test('not found is a cause only where the text shows a write', () => {
  expect(
    told('$ kubectl patch deploy api -p {}\nError from server (NotFound): deployments.apps "api" not found'),
  ).toEqual(['Deployment api: not-found']);
});

test.each([
  'The request is invalid: patch: Invalid value: "map[stringData:map[pw:t0ps3cret]]": error decoding from json: illegal base64 data at input byte 0',
  `error when applying patch:\n{"data":{"pw":"t0ps3cret"}}\nto:\nResource: "/v1, Resource=secrets"\nfor: "s.yaml": ${invalid('type: Invalid value: "a": field is immutable', 'Secret')}`,
  'failed to create typed patch object (lab/s; /v1, Kind=Secret): .stringData.pw: expected string, got &value.valueUnstructured{Value:t0ps3cret}',
  `$ kubectl patch secret s --token t0ps3cret -p '{"stringData":{"pw":"t0ps3cret"}}'\n${invalid('data: Forbidden: field is immutable when `immutable` is set', 'Secret')}`,
  'Error from server: request with {"stringData":{"pw":"t0ps3cret"}} and Authorization: Bearer t0ps3cret timed out',
])('no quoted value or token is kept of: %s', (text) => {
  expect(JSON.stringify([read(text), findings(text)])).not.toContain('t0ps3cret');
});

test('advice to delete comes with its cost', () => {
  const [claim] = findings(
    invalid('spec: Forbidden: spec is immutable after creation', 'PersistentVolumeClaim'),
  );
  expect(claim.ways.join()).toMatch(/destroys its volume’s data/);
  expect(findings(IMMUTABLE)[0].ways.join()).toMatch(/delete the object.*stops its pods/);
});

test('a CRD that drops a stored version is told how to keep its objects', () => {
  const fault = 'status.storedVersions[0]: Invalid value: "v1": must appear in spec.versions';
  const [{ title, ways }] = findings(invalid(fault, 'CustomResourceDefinition.apiextensions.k8s.io'));
  expect(title).toContain('drops the version `v1`');
  expect(ways.join()).toMatch(/migrated.*deletes every object/);
});

test('it asks for Live, and then says what Live has', () => {
  const text = `Deployment/lab/api dry-run failed: ${CONFLICT}`;
  expect(findings(text)[0].snippet).toBe(
    'kubectl get deployment.apps api -n lab -o yaml --show-managed-fields',
  );
  const [withLive] = findings(text, [storedDeployment({ manager: 'scaler', replicas: 7 }, 1)]);
  expect(withLive).toMatchObject({
    snippet: undefined,
    message: expect.stringContaining('Live has `7` at `spec.replicas`, owned by `scaler`'),
  });
});

test('a name cannot become a flag of the command', () => {
  expect(findings(IMMUTABLE.replace('"api"', '"--all"'))[0].snippet).toContain('deployment.apps NAME ');
});

test('an object that reports a refusal stays an object in a pane, and is read when it is given as evidence', () => {
  const text = `apiVersion: a/v1\nkind: Sync\nstatus:\n  conditions:\n    - message: ${JSON.stringify(IMMUTABLE)}\n`;
  expect(recognizeEvidence(text, cluster)).toBeUndefined();
  expect(told(text)).toEqual(['Deployment api: immutable-field']);
});

test.each(['error: none', 'data:\n  onFailure: fail\n', '[{"op":"add","path":"/error","value":1}]'])(
  '%j is no evidence',
  (text) => expect(recognizeEvidence(text, cluster)).toBeUndefined(),
);

const UNDECLARED = '.spec.lid: field not declared in schema';
const nullAt = (field, type) =>
  invalid(
    `${field}: Invalid value: "null": ${field} in body must be of type ${type}: "null"`,
    'Crate.example.com',
  );
const MOUNT = 'spec.template.spec.containers[0].volumeMounts[1].name: Not found: "cache"';

test.each([
  [invalid(MOUNT), /mounts the volume `cache`.*left from Live/, /is not valid/],
  [
    invalid('spec.ports[1]: Duplicate value: {"port":80}', 'Crate.example.com'),
    /repeats an earlier item.*number and protocol/,
    /is not valid/,
  ],
  [`Crate/lab/api dry-run failed: ${UNDECLARED}`, /older version.*`managedFields`/, /remove the field/],
  [
    `Crate/lab/api dry-run failed: failed to create typed patch object: ${UNDECLARED}`,
    /misspelt/,
    /managedFields|Helm|Argo/,
  ],
  [`Deployment/lab/api dry-run failed: ${UNDECLARED}`, /misspelt/, /managedFields/],
  [`Error: UPGRADE FAILED: failed to create typed patch object: ${UNDECLARED}`, /`crds\/`/, /Argo/],
  [
    `Crate/lab/api dry-run failed: ${nullAt('spec.label', 'string')}\nsummary`,
    /`\$\{VAR\}` that is not set/,
    /omitempty|summary/,
  ],
  [nullAt('spec.slots', 'array'), /rendered as nothing.*omitempty/, /Flux/],
  [
    forbidden(
      "cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on",
    ),
    /`update` on the `finalizers` of the owner/,
    /does not know/,
  ],
  [
    'Pod in version "v1" cannot be handled as a Pod: v1.Pod.Spec: v1.PodSpec.Containers: []v1.Container: v1.Container.Env: []v1.EnvVar: v1.EnvVar.Value: ReadString: expects " or n, but found 8',
    /`spec.containers.env.value` has the wrong type.*in quotes/,
    /does not say/,
  ],
  [
    'Pod in version "v1" cannot be handled as a Pod: v1.Pod.ObjectMeta: v1.ObjectMeta.Labels: ReadMapCB: expect { or n, but found [',
    /`metadata.labels` has the wrong type.*`object`/,
    /in quotes/,
  ],
  [`error when creating "a.yaml": ${invalid('spec.selector: Required value')}`, /is required/, /prints Live/],
  [
    invalid('spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated', 'Service'),
    /Another Service has it/,
    /left from Live/,
  ],
  [
    `cannot patch: ${invalid('metadata.resourceVersion: Invalid value: 0: must be specified for an update', 'crates.example.com')}`,
    /The patch removes.*changed copy/,
    /send a patch/,
  ],
  [
    'admission webhook "a.example.com" denied the request: size is immutable',
    /Keep what Live has/,
    /as it asks/,
  ],
  [
    invalid(
      `spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for LoadBalancer services`,
      'Service',
    ),
    /headless.*second Service.*cuts its traffic/,
    /Put the value right/,
  ],
  [
    `Job.batch "${'j'.repeat(64)}" is invalid: spec.template.labels: Invalid value: "${'j'.repeat(64)}": must be no more than 63 bytes`,
    /Job’s name is longer than 63/,
    /Put the value right/,
  ],
  [
    `Pod "${'s'.repeat(56)}-0" is invalid: metadata.labels: Invalid value: "${'s'.repeat(56)}-6d4b75cb6d": must be no more than 63 characters`,
    /StatefulSet’s name is longer than 52/,
    /kubectl get/,
  ],
  [
    `Pod "web-0" is invalid: metadata.labels: Invalid value: "${'v'.repeat(64)}": must be no more than 63 characters`,
    /Put the value right/,
    /StatefulSet/,
  ],
  [
    invalid(
      'spec: Forbidden: is immutable after creation except resources.requests for bound claims',
      'PersistentVolumeClaim',
    ),
    /`storageClassName`.*the claim can stay/,
    /statefulset/i,
  ],
  [
    'Error: Unable to continue with install: CustomResourceDefinition "crates.example.com" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata',
    /--take-ownership.*deletes every object of its kind/,
    /another name/,
  ],
  ['Error: secrets "api" already exists', /`import`.*Compare the two first/, /delete/i],
  [
    invalid(
      "spec: Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden",
      'StatefulSet.apps',
    ),
    /does not change the claims that exist/,
    /Put the value right/,
  ],
  [
    'failed calling webhook "a.example.com": x509: certificate signed by unknown authority',
    /was reached.*injected yet.*`caBundle`/,
    /pods are ready/,
  ],
  [
    invalid(
      'spec: Forbidden: spec is immutable after creation core.PersistentVolumeClaimSpec{ AccessModes: {"ReadWriteOnce"}, - VolumeName: "", + VolumeName: "pv-1" }',
      'PersistentVolumeClaim',
    ),
    /removes `spec.volumeName`/,
    /copy the data/,
  ],
  [
    invalid('spec.template.spec.containers[0].readinessProbe: Required value: must specify a handler type'),
    /is there.*`httpGet`/,
    /is required/,
  ],
  [
    'json: cannot unmarshal number into Go struct field ServiceBackendPort.spec.defaultBackend.service.port.name of type string',
    /`port.number`/,
    /in quotes/,
  ],
  [IMMUTABLE, /ReplicaSets/, /claims/],
  [IMMUTABLE.replace('Deployment', 'StatefulSet'), /--cascade=orphan/, /ReplicaSet/],
])('%s is explained by %s, and not by %s', (text, cause, other) => {
  const [{ title, message, ways }] = findings(text);
  const said = [title, message, ...ways].join(' ');
  expect(said).toMatch(cause);
  expect(said).not.toMatch(other);
});

test.each([
  ['kubectl get events', '9s          Warning   FailedCreate   replicaset/api-7f8c   '],
  ['kubectl events -A', 'lab   9s (x3 over 1m)   Warning   FailedCreate   ReplicaSet/api-7f8c   '],
  ['kubectl describe', '  Warning  FailedCreate  9s   replicaset-controller  '],
])('each row of %s ends at its line, and a controller’s retries count once', (_, columns) => {
  const rows = ['api-7f8c-nlvls', 'api-7f8c-bwfc6', 'web-55d9-x2x4z'].map(
    (name) => `${columns}Error creating: pods "${name}" is forbidden: exceeded quota: q, requested: pods=1`,
  );
  const text = rows.join('\n');
  expect(told(text)).toEqual(['Pod web-55d9-x2x4z: quota-exceeded', 'Pod api-7f8c-bwfc6: quota-exceeded']);
  for (const { message } of findings(text)) expect(message).toContain('says `requested: pods=1`.');
});

test('Pulumi names the namespace on the line above its error', () => {
  const text = '  kubernetes:core/v1:Service (lab/api):\n    error: services "api" already exists';
  expect(told(text)).toEqual(['Service lab/api: already-exists']);
});
