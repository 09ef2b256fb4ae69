import { expect, test } from 'vitest';
import { ABOUT, runTimeline } from '../../src/engine/internal.ts';
import { COURSE } from '../../src/course/course.ts';
import { runOf } from '../../src/course/outcome.ts';
import { cache } from '../../src/worker/cache.ts';
import { analyseTimeline } from '../../src/report/timeline.ts';
import { whatIf } from '../../src/worker/tasks/schema.ts';
import { crdOf } from '../../src/engine/testing/crds.ts';
import { installCrd, removeObject, sendStep } from './player.ts';
import { held, pathOf, seed, storedAt, clusterForFile } from './testing/standing.ts';

const cluster = clusterForFile();

/** A Schema step is the timeline that its two managers play. */
function playable(scene) {
  if (scene.view !== 'schema') return scene;
  const { before, after = before } = whatIf(scene.inputs);
  return { view: 'timeline', inputs: after.timeline };
}

function timelineOf(scene) {
  if (scene.view === 'timeline') return analyseTimeline(cache, scene.inputs).timeline;
  const { timeline, request } = runOf(cache, scene).run;
  const [step] = timeline.steps;
  // Real kubectl cannot be given an Original, so the patch that was made from it is sent.
  return step.lastApplied
    ? { ...timeline, steps: [{ action: request.patchType, manager: step.manager, patch: request.body }] }
    : timeline;
}

// The webhook lesson needs a webhook, and is in webhooks.test.ts. Helm and kustomize have tests of their own.
const isByTool = ({ view, inputs }) => view === 'playground' && ABOUT[inputs.strategy].menu !== 'strategies';
const steps = [...COURSE].flatMap(([id, lesson]) =>
  id === 'talk'
    ? []
    : lesson.steps
        .filter(({ scene }) => scene.view !== 'webhook' && !isByTool(scene))
        .map((step) => [id, step.title, playable(step.scene)]),
);

test.each(steps)('%s, “%s”: the real server answers alike', async (_, __, scene) => {
  const timeline = timelineOf(scene);
  const { crds } = timeline.cluster;
  const predicted = runTimeline(timeline);
  const [path, { before }] = [pathOf(timeline), predicted[0]];
  const isSchemaless = before?.apiVersion === 'example.com/v1' && crds.length === 0;
  for (const crd of isSchemaless ? [crdOf(before.kind, {}, { group: 'example.com' })] : crds)
    expect((await installCrd(cluster, crd)).code).toBe(201);
  // The request alone is compared here. What guards make of pods is in guards.test.ts.
  const [, name] = /\/namespaces\/([^/]+)\//.exec(path) ?? [];
  if (name) await cluster.send('POST', '/api/v1/namespaces', { metadata: { name } });
  await seed(cluster, path, before);
  for (const [index, step] of timeline.steps.entries()) {
    expect((await sendStep(cluster, step, path)).code).toBe(predicted[index].code);
    expect(held(await storedAt(cluster, path))).toEqual(held(predicted[index].object));
  }
  await removeObject(cluster, path);
});
