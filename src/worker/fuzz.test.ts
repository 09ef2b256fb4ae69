import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyOverlay,
  checkMarkers,
  compareStrategies,
  explainCase,
  exportCase,
  PatchError,
  planRelease,
  reviewWebhook,
  roundTrip,
  runCase,
  runTimeline,
} from '../engine/index.ts';
import {
  attempt,
  deriveCrd,
  describeDirectives,
  jsonEqual,
  readProviderSchema,
  readSource,
  recognizePaste,
  hideSecrets,
  twoManagers,
} from '../engine/internal.ts';
import { ADVISED, PROVIDER } from '../engine/testing/advised.ts';
import {
  app,
  configMap,
  corruptions,
  deployment,
  mutations,
  podPatch,
  SEEDED,
} from '../engine/testing/objects.ts';
import { gadgetCase, withPortFirst } from '../engine/testing/webhooks.ts';
import { readFragment, writeFragment } from '../state/link.ts';
import { readSavedFile, writeSavedFile } from '../state/saved-file.ts';
import { OPENING } from '../views/playground/examples.ts';
import { OPENING as WEBHOOK } from '../views/webhook/examples.ts';
import { brokenExpectations } from '../course/outcome.ts';
import { readLesson } from '../course/read.ts';
import { cache } from './cache.ts';

const ROUNDS = { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? SEEDED.numRuns) };
const SCENE = { view: 'playground', inputs: OPENING };
const LESSON = readFileSync(new URL('../lessons/03-finalizer-race.yaml', import.meta.url), 'utf8');
const object = deployment(
  {
    containers: [app({ env: [{ name: 'A', value: '$(B)' }, { name: 'B' }], ports: [{ containerPort: 80 }] })],
  },
  { replicas: 2 },
  { finalizers: ['a/a'] },
);
const [{ object: stored }] = runTimeline({ steps: [{ action: 'apply', manager: 'me', object }] });
const PATCHES = [
  podPatch({
    '$setElementOrder/containers': [{ name: 'app' }],
    containers: [{ name: 'app', env: [{ name: 'A', $patch: 'delete' }] }],
    volumes: [{ name: 'v', $retainKeys: ['name'] }],
  }),
  {
    metadata: { '$deleteFromPrimitiveList/finalizers': ['a/a'], labels: { $patch: 'replace' } },
    spec: { replicas: null },
  },
  [
    { op: 'test', path: '/spec/replicas', value: 2 },
    {
      op: 'move',
      from: '/spec/template/spec/containers/0/env/0',
      path: '/spec/template/spec/containers/0/env/-',
    },
    { op: 'remove', path: '/metadata/finalizers/0' },
  ],
];

const CONFIG = configMap({ a: '1' });
const HOOK = configMap(
  { a: '2' },
  { name: 'hook', annotations: { 'helm.sh/hook': 'pre-upgrade', 'argocd.argoproj.io/sync-wave': '-1' } },
);
const NAMESPACE = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
const RELEASE = {
  original: [NAMESPACE, CONFIG, object],
  modified: [NAMESPACE, HOOK, ADVISED, deployment()],
  live: [NAMESPACE, CONFIG, stored],
};
const SENDERS = ['kubectl-apply', 'apply', 'merge-patch', 'helm3', 'helm4', 'argocd', 'flux'];
const OVERLAY = [
  { patch: { ...deployment(), ...PATCHES[0] } },
  { patch: PATCHES[2], target: { kind: 'Deployment', name: '.*', labelSelector: 'a notin (b)' } },
  {
    patch: { ...CONFIG, data: { a: null } },
    target: { kind: 'ConfigMap' },
    options: { allowNameChange: true },
  },
];
const KUSTOMIZATION = {
  apiVersion: 'kustomize.config.k8s.io/v1beta1',
  kind: 'Kustomization',
  patches: OVERLAY.map((entry) => ({ ...entry, patch: JSON.stringify(entry.patch) })),
};

/** Returns whether the server answered under any strategy. */
function sayEverything(input) {
  compareStrategies(input);
  const runs = ['json-patch', 'strategic-merge-patch', 'kubectl-apply', 'apply']
    .map((strategy) => runCase({ ...input, strategy }))
    .filter((run) => run.status === 'ran');
  for (const run of runs) for (const say of [explainCase, describeDirectives, exportCase]) say(run);
  return runs.some((run) => run.verdict);
}

// A target is its broken inputs, and a reader that gives something truthy if it got past the checks and did its work.
test.each(
  Object.entries({
    manifests: [
      mutations(OPENING.live, JSON.stringify(object)),
      (text) => readSource(text).filter((source) => source.pathAt(2) && source.rangeOf(['metadata'])).length,
    ],
    links: [
      mutations(writeFragment(SCENE), '#original=a%3A+1&strategy=apply', '#view=learn&lesson=lists&step=2'),
      readFragment,
    ],
    'saved files': [
      corruptions(JSON.parse(writeSavedFile(SCENE))),
      (saved) => readSavedFile(JSON.stringify(saved)),
    ],
    lessons: [mutations(LESSON), (text) => readLesson(text).steps.map(brokenExpectations).length],
    'command lines': [
      mutations(
        `kubectl -n a patch deploy web --type=json -p '[{"op":"remove","path":"/a"}]'`,
        'oc patch cm a -p "$(cat <<EOF\ndata: {}\nEOF\n)"',
      ),
      recognizePaste,
    ],
    'Go structs': [
      mutations(WEBHOOK.goTypes),
      (text) => roundTrip({ kind: 'Queue', spec: { topics: [{ name: 'a' }] } }, text),
    ],
    'Terraform schemas': [
      corruptions(PROVIDER),
      (schema) =>
        readProviderSchema(JSON.stringify(schema)).map((resource) => checkMarkers(deriveCrd(resource).crd))
          .length,
    ],
    CRDs: [corruptions(ADVISED), (crd) => checkMarkers(crd) && twoManagers(cache.cluster, crd, 'spec.rules')],
    Secrets: [
      mutations('kind: Secret\ndata: {a: YQ==}\nstringData: {b: c}\n'),
      (text) => hideSecrets([text])?.values,
    ],
    webhooks: [
      corruptions(gadgetCase({ spec: { ports: [{ name: 'a', tls: true }] } }, withPortFirst).mutated),
      (mutated) =>
        reviewWebhook({
          ...gadgetCase({ spec: { ports: [{ name: 'a', tls: true }] } }, withPortFirst),
          mutated,
        }),
    ],
    FieldsV1: [
      fc.oneof(
        corruptions(stored.metadata.managedFields),
        mutations(
          ...Object.keys(
            stored.metadata.managedFields[0].fieldsV1['f:spec']['f:template']['f:spec']['f:containers'],
          ),
        ).map((key) => [{ ...stored.metadata.managedFields[0], fieldsV1: { 'f:spec': { [key]: {} } } }]),
      ),
      (managedFields) =>
        sayEverything({
          live: { ...stored, metadata: { ...stored.metadata, managedFields } },
          modified: deployment(),
        }),
    ],
    'hand-written patches': [corruptions(...PATCHES), (patch) => sayEverything({ live: stored, patch })],
    objects: [
      fc.tuple(corruptions(object), fc.constantFrom('original', 'modified', 'live')),
      ([broken, role]) =>
        sayEverything({ original: object, modified: deployment(), live: object, [role]: broken }),
    ],
    releases: [
      fc.tuple(
        fc
          .constantFrom(...Object.keys(RELEASE))
          .chain((role) => fc.record({ [role]: corruptions(RELEASE[role]) })),
        fc.constantFrom(...SENDERS),
      ),
      ([broken, sender]) =>
        planRelease({ ...RELEASE, ...broken, sender }).objects.some(({ change }) => change === 'update'),
    ],
    overlays: [
      corruptions(OVERLAY),
      (patches) => !jsonEqual(applyOverlay(RELEASE.original, patches), RELEASE.original),
    ],
    'bases of overlays': [corruptions(RELEASE.original), (base) => applyOverlay(base, OVERLAY).length],
    kustomizations: [
      corruptions([KUSTOMIZATION], [OVERLAY[0].patch]),
      (modified) =>
        planRelease({ sender: 'kustomize', original: RELEASE.original, modified }).objects.some(
          ({ change }) => change === 'update',
        ),
    ],
  }),
)(
  'broken %s give a result or a PatchError, and some give a result',
  { timeout: ROUNDS.numRuns * 1000 },
  (_, [inputs, read]) => {
    let results = 0;
    fc.assert(
      fc.property(inputs, (input) => {
        const outcome = attempt(() => read(input));
        if (outcome && !(outcome instanceof PatchError)) results++;
      }),
      ROUNDS,
    );
    expect(results).toBeGreaterThan(ROUNDS.numRuns / 100);
  },
);
