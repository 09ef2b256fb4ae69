import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  attempt,
  checkMarkers,
  compareStrategies,
  deriveCrd,
  describeDirectives,
  explainCase,
  exportCase,
  readProviderSchema,
  readSource,
  recognizePaste,
  redactSecrets,
  reviewWebhook,
  roundTrip,
  runCase,
  runTimeline,
  twoManagers,
} from '../engine/index.ts';
import { ADVISED, PROVIDER } from '../engine/testing/advised.ts';
import { app, corruptions, deployment, mutations, podPatch, SEEDED } from '../engine/testing/objects.ts';
import { gadgetCase, withPortFirst } from '../engine/testing/webhooks.ts';
import { readFragment, writeFragment } from '../state/link.ts';
import { readSavedFile, writeSavedFile } from '../state/saved-file.ts';
import { OPENING } from '../views/playground/examples.ts';
import { OPENING as WEBHOOK } from '../views/webhook/examples.ts';
import { brokenExpectations } from './lessons/outcome.ts';
import { readLesson } from './lessons/read.ts';
import { desk } from './desk.ts';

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

function sayEverything(input) {
  compareStrategies(input);
  for (const strategy of ['json-patch', 'strategic-merge-patch', 'kubectl-apply', 'apply']) {
    const run = runCase({ ...input, strategy });
    if (run.status === 'ran') for (const say of [explainCase, describeDirectives, exportCase]) say(run);
  }
}

test.each(
  Object.entries({
    manifests: [
      mutations(OPENING.live, JSON.stringify(object)),
      (text) => readSource(text).map((source) => source.pathAt(2) && source.rangeOf(['metadata'])),
    ],
    links: [
      mutations(writeFragment(SCENE), '#original=a%3A+1&strategy=apply', '#view=learn&lesson=lists&step=2'),
      readFragment,
    ],
    'saved files': [
      corruptions(JSON.parse(writeSavedFile(SCENE))),
      (saved) => readSavedFile(JSON.stringify(saved)),
    ],
    lessons: [mutations(LESSON), (text) => readLesson(text).steps.map(brokenExpectations)],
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
        readProviderSchema(JSON.stringify(schema)).map((resource) => checkMarkers(deriveCrd(resource).crd)),
    ],
    CRDs: [
      corruptions(ADVISED),
      (crd) => [checkMarkers(crd), twoManagers(desk.clusterWith(), crd, 'spec.rules')],
    ],
    Secrets: [
      mutations('kind: Secret\ndata: {a: YQ==}\nstringData: {b: c}\n'),
      (text) => redactSecrets([text]),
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
  }),
)('broken %s give a result or a PatchError', (_, [inputs, read]) => {
  fc.assert(
    fc.property(inputs, (input) => void expect(() => attempt(() => read(input))).not.toThrow()),
    ROUNDS,
  );
});
