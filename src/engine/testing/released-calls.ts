const pod = (image, more = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web', finalizers: ['example.com/a'], ...more },
  spec: { containers: [{ name: 'app', image }] },
});
const [original, modified, live] = [pod('web:1'), pod('web:2'), pod('web:3', { labels: { tier: 'front' } })];
const ports = {
  type: 'array',
  items: { type: 'object', required: ['name'], properties: { name: { type: 'string' } } },
};
const openApi = { type: 'object', properties: { spec: { type: 'object', properties: { ports } } } };
const crd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'boxes.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Box', plural: 'boxes' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: openApi } }],
  },
};
const box = {
  apiVersion: 'example.com/v1',
  kind: 'Box',
  metadata: { name: 'a' },
  spec: { ports: [{ name: 'web' }] },
};
const hook = { raw: box, decoded: box, mutated: { ...box, spec: { ports: [] } }, crds: [crd] };
const markings = [{ field: 'spec.ports', marking: { as: 'map', keys: ['name'] } }];
const block = {
  attributes: { name: { type: 'string', required: true } },
  block_types: {
    rule: {
      nesting_mode: 'list',
      max_items: 1,
      block: { attributes: { id: { type: 'string', optional: true } } },
    },
  },
};
const provider = JSON.stringify({
  format_version: '1.0',
  provider_schemas: { 'example.com/a/demo': { resource_schemas: { demo_box: { block } } } },
});
const timeline = {
  crds: [crd],
  steps: [
    { action: 'kubectl-apply', object: box },
    { action: 'kubectl-apply', object: { ...box, spec: { ports: [{ name: 'api' }] } } },
    { action: 'apply', manager: 'other', object: box },
    { action: 'merge-patch', manager: 'other', patch: { spec: { ports: [{}], typo: 1 } } },
    { action: 'delete' },
  ],
};

/** Each export of release 0.1.0, used as that release allowed. */
export function releasedCalls(engine) {
  const schema = engine.builtInSchema('v1', 'Pod');
  const input = { strategy: 'kubectl-apply', original, modified, live, crds: [crd] };
  const run = engine.runCase(input);
  const results = engine.runTimeline(timeline, { trace: true });
  const marked = engine.withMarkings(crd, markings);
  const [resource] = engine.readProviderSchema(provider);
  const owned = { object: null, managers: {} };
  const image = ['spec', 'containers', 0, 'image'];
  const constants =
    'LIMITS KUBERNETES_VERSION CONTENT_TYPES LAST_APPLIED CLIENT_SIDE_MANAGER STRATEGY_NAMES APPROACH_NAMES';
  const calls = {
    alignSequences: [['a', 'b'], ['b']],
    applyFields: [owned, original, schema, { manager: 'me' }],
    applyJsonPatch: [original, [{ op: 'remove', path: '/spec' }], { dialect: 'kubernetes' }],
    applyMergePatch: [original, { spec: null }],
    applyStrategicPatch: [original, modified, schema],
    asReported: [results[2]],
    attempt: [() => engine.parseDocuments('a: [')],
    bugReport: [run, 'https://example.com/'],
    builtInKinds: [],
    builtInSchema: ['v1', 'ConfigMap'],
    byteLength: ['é'],
    checkMarkers: [crd],
    compactJson: [box],
    compareStrategies: [input, new engine.Memo()],
    comparisons: [hook, false],
    createJsonPatch: [original, modified],
    createMergePatch: [original, modified],
    createStrategicPatch: [original, modified, schema],
    createThreeWayMergePatch: [original, modified, live],
    createThreeWayStrategicPatch: [original, modified, live, schema, { overwrite: true }],
    defaultManager: [{ strategy: 'apply', sender: 'client' }],
    deriveCrd: [resource],
    describeDirectives: [run],
    describeMarking: [markings[0].marking],
    describeMerging: [schema, true],
    editSource: ['a: 1 # note\n', 0, { a: 2 }],
    effectOnOwners: [crd, marked, 'spec.ports'],
    explainCase: [run, new engine.Memo()],
    exploreSchema: [engine.findResourceType(box, [crd])],
    exportCase: [run],
    findDivergence: [results, engine.runTimeline(timeline, { trace: true, naiveApply: true })],
    findNode: [crd, 'spec.ports'],
    findResourceType: [box, [crd]],
    formatAddress: [image],
    formatDocument: [box, 'yaml'],
    groupOf: ['apps/v1'],
    isObject: [box],
    jsonEqual: [box, box],
    keyCandidates: [ports],
    kindOf: [box],
    kubebuilderMarkers: [marked],
    lastAppliedOf: [results[0].object],
    linkPlace: [run, { role: 'modified', path: image }],
    listAt: [box, ['spec', 'ports']],
    locate: [box, ['spec', 'ports', { keys: { name: 'web' } }]],
    objectAt: [box, ['spec']],
    objectPath: [engine.targetOf(timeline)],
    ownersOf: [run.after, schema],
    ownershipHistory: [[run.before, run.after], schema],
    parseDocuments: ['a: 1\n---\nb: yes\n'],
    patchSources: [run],
    pathAtCursor: ['spec:\n  a: 1\n  ', 3, 3],
    readAdmission: [box],
    readProviderSchema: [provider],
    readSource: ['a: 1\n'],
    recognizePaste: [`kubectl patch pod web --type merge -p '{"spec":null}'`],
    redactSecrets: [['apiVersion: v1\nkind: Secret\nstringData:\n  key: hunter2\n']],
    renderDocument: [box, 'json'],
    resourceTypesFromCrd: [crd],
    reviewWebhook: [hook],
    roundTrip: [box, 'type BoxSpec struct {\n  Size int `json:"size"`\n}'],
    runCase: [input, new engine.Memo()],
    runTimeline: [timeline, { trace: true }],
    schemaAt: [schema, image],
    schemaFromOpenApi: [openApi],
    splitCode: ['a `b`'],
    stepAsRun: [timeline, results, 1],
    storageVersionOf: [crd],
    stringAt: [box, ['kind']],
    targetOf: [timeline],
    toInertMarkdown: ['a *b*'],
    twoManagers: [crd, 'spec.ports'],
    updateFields: [owned, original, schema, { manager: 'me' }],
    upjetConfiguration: [marked, markings, new Map()],
    valueAt: [box, ['spec']],
    withMarkings: [crd, markings],
    withValueAt: [box, ['spec', 'size'], 1],
    workloadsFor: [run],
  };
  return {
    ...Object.fromEntries(constants.split(' ').map((name) => [name, () => engine[name]])),
    ...Object.fromEntries(Object.entries(calls).map(([name, given]) => [name, () => engine[name](...given)])),
    PatchError: () => new engine.PatchError('syntax', 'Bad.', { path: ['a'] }),
    Memo: () => new engine.Memo().recall('name', [1], () => 'answer'),
  };
}

const DEEPEST = 4;

/** The fields of a value, to a few levels, with their types: `.findings[].title:string`. */
export function fieldsOf(value, at = '', depth = 0) {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [`${at}:${typeof value}`];
  if (depth === DEEPEST) return [`${at}:object`];
  const inside = Array.isArray(value)
    ? value.flatMap((item) => fieldsOf(item, `${at}[]`, depth + 1))
    : Object.entries(value).flatMap(([key, child]) => fieldsOf(child, `${at}.${key}`, depth + 1));
  return [...new Set([`${at}:object`, ...inside])];
}
