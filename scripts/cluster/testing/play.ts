import { parseDocuments } from '../../../src/engine/index.ts';
import { compactJson, jsonEqual, objectPath, withValueAt } from '../../../src/engine/internal.ts';
import { mayHideEmptyLabels, storesDefaultedLabels } from '../../../src/engine/testing/tokens.ts';
import { answerTo, removeObject } from '../player.ts';
import { targetIn } from './standing.ts';

const VERSION = ['metadata', 'resourceVersion'];

/** A step with the server's real versions and uid in the place of the engine's. */
function forServer(step, versions, uid) {
  const text = compactJson(step)
    .replace(
      /(?<="resourceVersion":"|"\/metadata\/resourceVersion","value":")\d+/g,
      (counted) => versions[Number(counted) - 1] ?? '1',
    )
    .replace(/00000000-0000-4000-8000-\d{12}/g, (placeholder) => uid ?? placeholder);
  return parseDocuments(text)[0];
}

/** Plays a timeline that starts from nothing, with its CRDs installed. Versions are counted as the engine counts them. */
export async function play(cluster, timeline) {
  const target = targetIn(timeline);
  const path = objectPath(target);
  const [versions, played] = [[], []];
  const counted = (object) => object && withValueAt(object, VERSION, String(versions.length));
  await removeObject(cluster, path);
  for (const [index, step] of timeline.steps.entries()) {
    const before = played.at(-1)?.object;
    const answer = await answerTo(cluster, forServer(step, versions, before?.metadata.uid), path);
    const version = answer.object?.metadata.resourceVersion;
    // Two kinds of write get a version though no read can see a change. The engine gives them none.
    const mayBeUnseen = () =>
      target.type.origin === 'crd'
        ? mayHideEmptyLabels(before, timeline.steps.slice(0, index + 1))
        : storesDefaultedLabels(before);
    if (version && jsonEqual(counted(answer.object), before) && mayBeUnseen()) versions.pop();
    if (version && version !== versions.at(-1)) versions.push(version);
    played.push({ ...answer, object: counted(answer.object) });
  }
  await removeObject(cluster, path);
  return played;
}
