import { objectPath, runTimeline, targetOf } from '../../../src/engine/index.ts';
import { differencesBetween } from '../../../src/engine/testing/comparison.ts';
import { randomFrom } from '../../../src/engine/testing/random.ts';
import { answerTo, removeObject } from '../player.ts';
import { instantiate } from './kinds.ts';
import { nextRequest } from './requests.ts';
import { storedAt } from './standing.ts';

export const REQUESTS_PER_SEED = 8;

/** Admission, and addresses or ports that are taken or outside this cluster's range: no other cluster need agree. */
const dependsOnCluster = ({ code, message }) =>
  code === 403 ||
  /already allocated|failed to allocate IP|not configured on this cluster/.test(message ?? '');

/** A few malformed directives make the server's handler panic, and then there is no answer to compare. */
function unlessHungUp(error) {
  if (error.code !== 'ECONNRESET') throw error;
}

function predict(live, step, specimen) {
  try {
    return runTimeline({ live: live ?? undefined, steps: [step] })[0];
  } catch (error) {
    return { code: -1, message: `${specimen.kind}: ${error.stack.split('\n', 2).join()}`, object: live };
  }
}

/** Sends one object's requests to the server, and each to the engine too, with what the server held before it as `live`. */
export async function* trial(cluster, kind, seed, tag) {
  const r = randomFrom(seed);
  // Each kind has a namespace of its own, since quotas and limit ranges act on their neighbours.
  const namespace = `${tag}-${kind.type.plural}`;
  const specimen = instantiate(r, kind, { name: `${tag}-${seed}`, namespace, serial: seed });
  const path = objectPath(targetOf({ live: specimen, steps: [] }));
  if (kind.type.namespaced)
    await cluster.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
  const dryRun = kind.storesOnly !== undefined;
  let live = null;
  try {
    for (let index = 0; index < REQUESTS_PER_SEED; index++) {
      if (kind.storesOnly === 'specimen' && index === 3)
        await answerTo(cluster, { action: 'create', manager: 'ci', object: specimen }, path);
      if (dryRun) live = await storedAt(cluster, path);
      const step = nextRequest(r, kind, specimen, live);
      if (dryRun && step.action === 'delete') continue;
      const answer = await answerTo(cluster, step, path, { dryRun }).catch(unlessHungUp);
      // The server's own controllers write to some of these kinds.
      const raced =
        dryRun &&
        (await storedAt(cluster, path))?.metadata.resourceVersion !== live?.metadata.resourceVersion;
      if (!answer || raced || dependsOnCluster(answer)) yield { isSkipped: true };
      else {
        const prediction = predict(live, step, specimen);
        const differences = differencesBetween(prediction, answer, { live, step, dryRun });
        yield { kind: kind.id, seed, index, live, step, answer, prediction, differences };
      }
      if (answer && !dryRun) live = answer.object;
    }
  } finally {
    await removeObject(cluster, path);
  }
}
