import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { reviewWebhook } from '../../src/engine/index.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { GADGET, gadgetCase, withPortFirst, withReplicas } from '../../src/engine/testing/webhooks.ts';
import { cache } from '../../src/worker/cache.ts';
import { COURSE } from '../../src/course/course.ts';
import { analyseWebhook } from '../../src/report/webhook.ts';
import { installCrd, removeObject } from './player.ts';
import { listenOnLoopback, waitFor } from './server.ts';
import { held, pathOf, storedAt, clusterForFile } from './testing/standing.ts';

const cluster = clusterForFile();
const FREE = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const QUEUE = crdOf(
  'Queue',
  { spec: FREE, status: FREE },
  { group: 'example.com', subresources: { status: {} } },
);
let [server, answer, calls] = [undefined, undefined, 0];

beforeAll(async () => {
  // The API server's own certificate is good for loopback, so the webhook borrows it.
  const [cert, key] = ['crt', 'key'].map((part) => readFileSync(join(cluster.folder, `apiserver.${part}`)));
  const respond = async (request, response) => {
    const {
      request: { uid },
      apiVersion,
      kind,
    } = await json(request);
    calls++;
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ apiVersion, kind, response: { allowed: true, ...answer, uid } }));
  };
  server = createServer({ cert, key }, (request, response) => void respond(request, response));
  const clientConfig = {
    url: `https://127.0.0.1:${await listenOnLoopback(server)}/`,
    caBundle: cert.toString('base64'),
  };
  const rules = [
    {
      apiGroups: [GADGET.spec.group, QUEUE.spec.group],
      apiVersions: ['v1'],
      operations: ['CREATE', 'UPDATE'],
      resources: ['*/*'],
    },
    { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['podtemplates'] },
  ];
  const webhooks = [
    {
      name: 'defaulter.example.com',
      clientConfig,
      rules,
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
    },
  ];
  await cluster.send('POST', '/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations', {
    metadata: { name: 'defaulter' },
    webhooks,
  });
  await installCrd(cluster, QUEUE);
  await waitFor('the webhook to be called', async () => {
    await cluster.send('POST', '/apis/example.com/v1/namespaces/default/queues?dryRun=All', {
      apiVersion: 'example.com/v1',
      kind: 'Queue',
      metadata: { name: 'probe' },
    });
    return calls > 0;
  });
});
afterAll(() => server?.close());

const phase = () => ({ status: { phase: 'New' } });
const spec = { mode: 'fast' };
const CASES = {
  'noise from decoding': gadgetCase({ spec: { ...spec, paused: false, extra: 'x' } }, withReplicas),
  'no spec': gadgetCase({}, withReplicas),
  'nothing to default': gadgetCase({ spec: { ...spec, replicas: 2, paused: false } }, withReplicas),
  'a port put first': gadgetCase({ spec: { ...spec, ports: [{ name: 'a', tls: true }] } }, withPortFirst),
  'a field that the schema lacks': gadgetCase({ spec }, () => ({ spec: { unknown: 1 } })),
  'a value of the wrong type': gadgetCase({ spec }, () => ({ spec: { replicas: 'one' } })),
  'a null list': gadgetCase({ spec }, () => ({ spec: { ports: null } })),
  'status on the main resource': gadgetCase({ spec }, phase),
  'spec on a status request': gadgetCase({ spec }, (decoded) => ({ ...withReplicas(decoded), ...phase() }), {
    toStatus: true,
  }),
  'status with no subresource': gadgetCase({ spec }, phase, { hasStatus: false }),
  ...Object.fromEntries(
    COURSE.get('webhooks').steps.map(({ title, scene }) => [
      title,
      analyseWebhook(cache, scene.inputs).ran.input,
    ]),
  ),
};

/** Whether the server holds what the operation asks for. */
function tookEffect({ op, path, value }, stored) {
  const found = path
    .split('/')
    .slice(1)
    .reduce((holder, step) => holder?.[step], stored);
  return op === 'remove'
    ? found === undefined
    : typeof value === 'object'
      ? found !== undefined && Object.keys(value).every((key) => key in found)
      : found === value;
}

test.each(Object.entries(CASES))('%s: each approach ends as predicted', async (_, input) => {
  const [version] = GADGET.spec.versions;
  await installCrd(
    cluster,
    input.hasStatus === false
      ? { ...GADGET, spec: { ...GADGET.spec, versions: [{ ...version, subresources: {} }] } }
      : GADGET,
  );
  const path = pathOf({ live: input.raw, steps: [], crds: input.crds });
  const create = () => cluster.send('POST', `${path.replace(/\/[^/]*$/, '')}?fieldManager=user`, input.raw);
  const values = (object) => ({ ...held(object), metadata: undefined });
  for (const { code, message, stored, response, operations } of reviewWebhook(input).approaches) {
    answer = undefined;
    await removeObject(cluster, path);
    const created = input.toStatus && (await create()).body;
    answer = response.response;
    const real = await (created
      ? cluster.send('PUT', `${path}/status?fieldManager=user`, created)
      : create());
    expect([real.code, real.code === 500 && real.body.message]).toEqual([code, code === 500 && message]);
    const object = await storedAt(cluster, path);
    expect(values(object)).toEqual(values(stored ?? (created || null)));
    if (stored)
      for (const { operation, fate } of operations)
        expect(tookEffect(operation, object), operation.path).toBe(fate === 'stored');
  }
});

test('a sidecar that the server respells, and whose zeros it drops, is stored', async () => {
  const holding = (...containers) => ({
    apiVersion: 'v1',
    kind: 'PodTemplate',
    metadata: { name: 'demo' },
    template: { spec: { containers } },
  });
  const main = { name: 'app', image: 'app' };
  const sidecar = { name: 'side', image: 'side', tty: false, resources: { limits: { memory: '2048Mi' } } };
  const raw = holding(main);
  const [{ response, stored, operations }] = reviewWebhook({
    raw,
    decoded: raw,
    mutated: holding(main, sidecar),
  }).approaches;
  answer = response.response;
  const { body } = await cluster.send('POST', '/api/v1/namespaces/default/podtemplates', raw);
  expect(body.template.spec.containers[1].resources.limits.memory).toBe('2Gi');
  expect(stored.template).toEqual(body.template);
  expect(operations.map(({ fate }) => fate)).toEqual(['stored']);
});
