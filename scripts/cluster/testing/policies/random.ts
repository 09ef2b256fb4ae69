import { boundPolicy } from '../../../../src/engine/testing/surroundings.ts';

const v1 = (kind, metadata, rest) => ({ apiVersion: 'v1', kind, metadata, ...rest });

/** What every random policy may refer to. */
export const COMMON = [
  v1('Namespace', { name: 'prod', labels: { tier: 'prod', team: 'a' } }),
  v1('Namespace', { name: 'test', labels: { tier: 'test' } }),
  v1(
    'ConfigMap',
    { name: 'limits', namespace: 'prod', labels: { use: 'limits' } },
    { data: { most: '2', registry: 'example.com/' } },
  ),
  v1(
    'ConfigMap',
    { name: 'loose', namespace: 'test', labels: { use: 'limits' } },
    { data: { most: 'many' } },
  ),
];

const POD = "(object.kind == 'Pod' ? object.spec : object.spec.template.spec)";
const VARIABLES = [
  { name: 'containers', expression: `${POD}.containers + ${POD}.?initContainers.orValue([])` },
  { name: 'images', expression: 'variables.containers.map(c, c.image)' },
];

/** These may also be match conditions, which have no variables. */
const PLAIN_TESTS = String.raw`
has(object.metadata.labels.team)
object.metadata.labels.team in ['a', 'b']
object.metadata.?annotations[?'example.com/owner'].orValue('').matches('^[a-z]+$')
object.spec.replicas <= 2
oldObject == null || object.metadata.labels == oldObject.metadata.labels
oldObject.metadata.generation == object.metadata.generation
request.operation != 'DELETE'
request.namespace == 'prod'
request.name.startsWith('case') && request.resource.group == '' && request.kind.kind != 'Service'
!has(request.subResource) && request.requestResource.resource.endsWith('s')
namespaceObject.metadata.labels.tier == 'test'
namespaceObject == null
object.spec.type != 'NodePort' && object.spec.ports.all(i, p, p.port > 79 + i)
object.data.exists(k, v, v.size() > 3)
object.rules.all(r, !sets.intersects(r.verbs, ['*', 'delete']))
has(object.status) && has(object.metadata.managedFields) && has(object.metadata.uid)
size(object.metadata) > 6`
  .trim()
  .split('\n');

const TESTS = String.raw`
variables.images.all(i, i.contains(':') && !i.endsWith(':latest'))
variables.containers.all(c, quantity(c.resources.limits.memory).compareTo(quantity('1Gi')) <= 0)
variables.containers.exists_one(c, c.?securityContext.runAsNonRoot == optional.of(true))
variables.containers.all(c, c.imagePullPolicy == 'IfNotPresent' && has(c.resources))
size(variables.containers.filter(c, c.securityContext.runAsNonRoot)) > 0`
  .trim()
  .split('\n');

const PARAM_TESTS = [
  'params != null',
  'size(variables.containers) < int(params.data.most)',
  'variables.images.all(i, i.startsWith(params.data.registry))',
  "params.metadata.name == 'prod'",
];
const MESSAGES = [
  "'bad: ' + variables.images.join(', ')",
  "'%s of %s'.format([request.operation, object.metadata.labels])",
  "' '",
  String.raw`'two\nlines'`,
  'string(object.spec.replicas)',
];

function expression(r, tests) {
  const [a, b, c] = [r.pick(...tests), r.pick(...tests), r.pick(...tests)].map((test) => `(${test})`);
  return r.pick(a, a, `!${a}`, `${a} || ${b}`, `${a} &&\n  ${b}\n`, `${a} ? ${b} : ${c}`);
}

const rule = (r) => ({
  ...r.pick(
    { apiGroups: ['*'], resources: ['*'] },
    { apiGroups: ['*'], resources: ['*/*'] },
    { apiGroups: ['', 'apps'], resources: ['pods', 'deployments', 'configmaps'] },
    {
      apiGroups: ['', 'rbac.authorization.k8s.io'],
      resources: ['services/*', 'namespaces', 'clusterroles', 'pods/status'],
    },
  ),
  apiVersions: r.maybe(['v2'], 0.05) ?? r.pick(['v1'], ['*'], ['v1beta1', 'v1']),
  operations: r.pick(['*'], ['*'], ['CREATE', 'UPDATE'], ['UPDATE', 'DELETE']),
  scope: r.maybe(r.pick('Cluster', 'Namespaced', '*'), 0.2),
});

const selector = (r, key, value) =>
  r.maybe(
    r.pick(
      { matchLabels: { [key]: value } },
      { matchExpressions: [{ key, operator: 'NotIn', values: [value] }] },
      { matchExpressions: [{ key, operator: r.pick('Exists', 'DoesNotExist') }] },
    ),
    0.15,
  );

const narrowing = (r, name) => ({
  namespaceSelector: selector(r, 'tier', 'prod'),
  excludeResourceRules: r.maybe([{ ...rule(r), resourceNames: r.maybe([r.pick(name, 'other')], 0.7) }], 0.15),
  matchPolicy: r.maybe('Exact', 0.2),
});

const PARAM_KINDS = ['ConfigMap', 'ConfigMap', 'ConfigMap', 'Namespace'];

/** A policy and its binding, which take only objects with the label `case: name`. */
export function randomGuards(r, name) {
  const kind = r.maybe(r.pick(...PARAM_KINDS));
  const tests = [...PLAIN_TESTS, ...TESTS, ...(kind ? [...PARAM_TESTS, ...PARAM_TESTS] : [])];
  const several = (make) => Array.from({ length: 1 + r.below(2) }, (_, index) => make(index));
  const policy = {
    failurePolicy: r.maybe('Ignore', 0.3),
    paramKind: kind && { apiVersion: 'v1', kind },
    matchConstraints: {
      resourceRules: several(() => rule(r)),
      objectSelector: selector(r, 'team', 'a'),
      ...narrowing(r, name),
    },
    matchConditions: r.maybe(
      several((index) => ({ name: `c${index}`, expression: r.pick(...PLAIN_TESTS) })),
      0.25,
    ),
    variables: VARIABLES,
    validations: several((index) => ({
      expression: expression(r, tests),
      message: r.maybe(` rule ${index} `, 0.6),
      messageExpression: r.maybe(r.pick(...MESSAGES)),
      reason: r.maybe(r.pick('Forbidden', 'Invalid', 'RequestEntityTooLarge')),
    })),
    auditAnnotations: r.maybe([{ key: 'team', valueExpression: 'string(object.metadata.labels.team)' }], 0.1),
  };
  const paramRef = {
    ...r.pick(
      { name: 'limits' },
      { name: 'prod' },
      { selector: { matchLabels: { [kind === 'Namespace' ? 'team' : 'use']: r.pick('limits', 'a') } } },
    ),
    namespace: r.maybe('prod'),
    parameterNotFoundAction: r.pick('Allow', 'Deny'),
  };
  return boundPolicy(name, policy, {
    validationActions: r.pick(
      ['Deny'],
      ['Deny'],
      ['Deny', 'Audit'],
      ['Warn'],
      ['Warn', 'Audit'],
      ['Deny'],
      ['Audit'],
    ),
    paramRef: r.maybe(paramRef, 0.85),
    matchResources: {
      objectSelector: { matchLabels: { case: name } },
      resourceRules: r.maybe([rule(r)], 0.2),
      ...narrowing(r, name),
    },
  });
}

function podSpec(r) {
  const container = (name) => ({
    name,
    image: r.pick('example.com/web:1', 'web', 'example.com/web:latest'),
    resources: r.maybe({ limits: { memory: r.pick('512Mi', '2G') } }, 0.7),
    securityContext: r.maybe({ runAsNonRoot: r.maybe(r.chance(0.5), 0.8) }, 0.7),
  });
  return {
    containers: [container('a'), ...r.some(container('b'))],
    initContainers: r.maybe([container('first')]),
  };
}

/** One object of each of several kinds, all with this name. */
export function randomObjects(r, name) {
  const metadata = (namespace) => ({
    name,
    namespace,
    labels: { team: r.maybe(r.pick('a', 'c'), 0.7), tier: r.maybe('prod') },
    annotations: r.maybe({ 'example.com/owner': r.pick('ann', 'Bo') }),
  });
  const placed = () => metadata(r.pick('prod', 'test'));
  const template = { metadata: { labels: { app: name } }, spec: podSpec(r) };
  return [
    v1('Pod', placed(), { spec: podSpec(r) }),
    v1('ConfigMap', placed(), { data: r.maybe({ soup: r.pick('pea', 'leek') }, 0.8) }),
    v1('Service', placed(), { spec: { clusterIP: 'None', ports: [{ port: r.pick(53, 80) }] } }),
    v1('Namespace', metadata()),
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: placed(),
      spec: { replicas: r.below(5), selector: { matchLabels: { app: name } }, template },
    },
    {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'ClusterRole',
      metadata: metadata(),
      rules: [{ apiGroups: [''], resources: ['pods'], verbs: [r.pick('get', '*')] }],
    },
  ];
}
