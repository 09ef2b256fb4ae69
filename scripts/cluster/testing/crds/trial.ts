import { createMergePatch, runTimeline } from '../../../../src/engine/index.ts';
import { withValueAt } from '../../../../src/engine/internal.ts';
import { randomFrom } from '../../../../src/engine/testing/random.ts';
import { answerTo, removeObject } from '../../player.ts';
import { pathOf, storedAt } from '../standing.ts';
import { compare as compareAnswers } from '../trial.ts';
import { mutate, unconstrained, valueFor } from './mutations.ts';

export const REQUESTS_PER_SEED = 8;
const LAX = 'v1alpha99';

/** The CRD with one more version, which takes any value. */
export function withLaxVersion(crd) {
  const { schema } = crd.spec.versions.find(({ storage }) => storage);
  const lax = {
    name: LAX,
    served: true,
    storage: false,
    schema: { openAPIV3Schema: unconstrained(schema.openAPIV3Schema) },
  };
  return withValueAt(crd, ['spec', 'versions'], [...crd.spec.versions, lax]);
}

/** Sends one request to the server, and to the engine with what the server held before it. */
export async function compare(cluster, crds, live, step, { dryRun = false } = {}) {
  const timeline = { crds, live: live ?? undefined, steps: [step] };
  const answer = await answerTo(cluster, step, pathOf(timeline), { dryRun });
  const [prediction] = runTimeline(timeline);
  return {
    live,
    step,
    answer,
    prediction,
    differences: compareAnswers(prediction, answer, live, step, dryRun),
  };
}

function nextStep(r, { schema, subresources }, specimen, live) {
  const root = schema.openAPIV3Schema;
  const subresource = live && subresources?.status && r.chance(0.15) ? 'status' : undefined;
  const change = (object) => mutate(r, object, root, subresource ?? 'spec');
  const changed = r.chance(0.3) ? change(change(live ?? specimen)) : change(live ?? specimen);
  const request = { manager: 'tester', subresource };
  if (!live) return { ...request, action: 'create', object: r.chance(0.3) ? specimen : changed };
  return r.pick(
    { ...request, action: 'update', object: changed },
    { ...request, action: 'merge-patch', patch: createMergePatch(live, changed) },
    { ...request, action: 'apply', force: true, object: { ...changed, metadata: specimen.metadata } },
  );
}

/** Mutates an example, or an object made from the schema. Some start out stored though invalid, as after a CRD has changed. */
export async function* trial(cluster, { crd, example }, seed) {
  const r = randomFrom(seed);
  const { group, names, scope, versions } = crd.spec;
  const version = versions.find(({ name, storage }) =>
    example ? example.apiVersion === `${group}/${name}` : storage,
  );
  const root = version.schema.openAPIV3Schema;
  const specimen = {
    ...(example ?? {
      apiVersion: `${group}/${version.name}`,
      kind: names.kind,
      spec: valueFor(r, root.properties.spec),
    }),
    metadata: { name: `seed-${seed}`, ...(scope === 'Namespaced' && { namespace: 'default' }) },
  };
  const crds = [crd];
  const path = pathOf({ crds, live: specimen, steps: [] });
  if (r.chance(0.4)) {
    const spoilt = [1, 2, 3].reduce((object) => mutate(r, object, root, 'spec'), specimen);
    const collection = path.replace(`/${version.name}/`, `/${LAX}/`).replace(/\/[^/]*$/, '');
    const metadata = { ...specimen.metadata, managedFields: [{}] };
    await cluster.send('POST', collection, { ...spoilt, metadata, apiVersion: `${group}/${LAX}` });
    await cluster.send(
      'PATCH',
      `${collection}/${metadata.name}`,
      { metadata },
      'application/merge-patch+json',
    );
  }
  let live = await storedAt(cluster, path);
  for (let index = 0; index < REQUESTS_PER_SEED; index++) {
    const result = await compare(cluster, crds, live, nextStep(r, version, specimen, live));
    yield { ...result, kind: `${group} ${names.kind}`, seed, index };
    live = result.answer.object;
  }
  await removeObject(cluster, path);
}
