import { runTimeline } from '../../../src/engine/index.ts';
import { withValueAt } from '../../../src/engine/internal.ts';
import { differencesBetween } from '../../../src/engine/testing/comparison.ts';
import { randomFrom } from '../../../src/engine/testing/random.ts';
import { storesDefaultedLabels, tokenizer } from '../../../src/engine/testing/tokens.ts';
import { answerTo, removeObject } from '../player.ts';
import { instantiate } from './kinds.ts';
import { nextRequest } from './requests.ts';
import { pathOf, storedAt } from './standing.ts';

export const REQUESTS_PER_SEED = 8;

/** Admission, and addresses or ports that are taken or outside this cluster's range: no other cluster need agree. */
const dependsOnCluster = ({ code, message }) =>
  code === 403 ||
  /already allocated|failed to allocate IP|not configured (?:on this cluster|for dual-stack)/.test(
    message ?? '',
  );

/** A few malformed directives make the server's handler panic, and then there is no answer to compare. */
function unlessHungUp(error) {
  if (error.code !== 'ECONNRESET') throw error;
}

/** An autoscaler read in v1 hides the order of its metrics, so no answer in v2 can be worked out from it. */
const isLossyRead = (object) =>
  Object.keys(object?.metadata.annotations ?? {}).some((key) => key.endsWith('metrics'));

function predict(live, step, specimen, model) {
  try {
    return runTimeline({ cluster: model, live: live ?? undefined, steps: [step] })[0];
  } catch (error) {
    return { code: -1, message: `${specimen.kind}: ${error.stack.split('\n', 2).join()}`, object: live };
  }
}

/** A new signing request is stamped with whoever sent it, which the engine cannot know. */
const REQUESTER = ['username', 'uid', 'groups', 'extra'].map((name) => ['spec', name]);

export function compare(prediction, answer, live, step, dryRun) {
  const isRaised = ({ object }) => object.metadata.resourceVersion !== live?.metadata.resourceVersion;
  const comparable = (side) => {
    // A refused dry run has no object, and an accepted one no version.
    if (!side.object || (dryRun && answer.code >= 400)) return { ...side, object: null };
    const version = dryRun || storesDefaultedLabels(live) ? undefined : isRaised(side) ? 'raised' : 'kept';
    const object = (!live && side.object.kind === 'CertificateSigningRequest' ? REQUESTER : []).reduce(
      (kept, path) => withValueAt(kept, path, undefined),
      side.object,
    );
    return {
      ...side,
      object: tokenizer([live, step])(withValueAt(object, ['metadata', 'resourceVersion'], version)),
    };
  };
  return differencesBetween(comparable(prediction), comparable(answer));
}

/** Sends one object's requests to the server, and each to the engine too, with what the server held before it as `live`. */
export async function* trial(cluster, first, seed, tag, model) {
  const r = randomFrom(seed);
  // Each kind has a namespace of its own, since quotas and limit ranges act on their neighbours.
  const namespace = `${tag}-${first.type.plural}`;
  const versions = [first, ...first.otherVersions].map((kind) => {
    const specimen = instantiate(r, kind, { name: `${tag}-${seed}`, namespace, serial: seed });
    return { kind, specimen, path: pathOf({ live: specimen, steps: [] }) };
  });
  if (first.type.namespaced)
    await cluster.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
  const dryRun = first.storesOnly !== undefined;
  let live = null;
  try {
    for (let index = 0; index < REQUESTS_PER_SEED; index++) {
      const { kind, specimen, path } = r.chance(0.7) ? versions[0] : r.pick(...versions);
      if (kind.storesOnly === 'specimen' && index === 3)
        await answerTo(cluster, { action: 'create', manager: 'ci', object: specimen }, path);
      const read = dryRun || versions.length > 1 ? await storedAt(cluster, path) : live;
      const step = nextRequest(r, kind, specimen, read);
      // Only a whole object names its version, and then `live` may be in the other.
      if (dryRun || !step.object || isLossyRead(live)) live = read;
      if (dryRun && step.action === 'delete') continue;
      const answer = await answerTo(cluster, step, path, { dryRun }).catch(unlessHungUp);
      // The server's own controllers write to some of these kinds.
      const raced =
        dryRun &&
        (await storedAt(cluster, path))?.metadata.resourceVersion !== live?.metadata.resourceVersion;
      if (!answer || raced || dependsOnCluster(answer)) yield { isSkipped: true };
      else {
        const prediction = predict(live, step, specimen, model);
        const differences = compare(prediction, answer, live, step, dryRun);
        yield { kind: kind.id, seed, index, live, step, answer, prediction, differences };
      }
      if (answer && !dryRun) live = answer.object;
    }
  } finally {
    await removeObject(cluster, versions[0].path);
  }
}
