import { expect, test } from 'vitest';
import { createCluster } from '../../src/engine/index.ts';
import { canFold, handOver, isRefused, recommendRequest, takeCensus } from '../../src/engine/internal.ts';
import { BLOB, NOTE, POOL } from '../../src/engine/testing/crds.ts';
import { randomTimeline } from '../../src/engine/testing/random-timelines.ts';
import { answerTo, installCrd, removeObject } from './player.ts';
import { clusterForFile, held, pathOf, storedAt } from './testing/standing.ts';

const server = clusterForFile();
const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const CASES = 60;

/** Plays a random timeline's own requests, and calls `check` with each object that the server then holds and the one before. */
async function onRandomObjects(check) {
  for (const crd of [POOL, NOTE, BLOB]) await installCrd(server, crd);
  for (let seed = first; seed < first + CASES; seed++) {
    const timeline = randomTimeline(seed);
    const [path, states] = [pathOf(timeline), []];
    for (const step of timeline.steps.filter(
      ({ action }) => action !== 'kubectl-apply' && action !== 'delete',
    )) {
      const { object } = await answerTo(server, step, path);
      if (object) states.push(object);
    }
    if (states.length > 0)
      await check({ cluster: createCluster(timeline.crds), path, states, where: `seed ${seed}` });
    await removeObject(server, path);
  }
}

async function expectAsPredicted({ timeline, verdict, after }, path, where) {
  const answer = await answerTo(server, timeline.steps[0], path);
  expect(answer.code, `${where}: ${answer.message}`).toBe(verdict.code);
  expect(held(answer.object), where).toEqual(held(after));
}

test(`recommended requests and their undoing end as predicted, from seed ${first}`, async () => {
  let undone = 0;
  await onRandomObjects(async ({ cluster, path, states, where }) => {
    const { request, undo } = recommendRequest({
      cluster,
      strategy: 'apply',
      literalOwners: true,
      live: states.at(-1),
      modified: states[0],
    });
    if (!request || isRefused(request.run.verdict)) return;
    await expectAsPredicted(request.run, path, where);
    if (!undo) return;
    await expectAsPredicted(undo.run, path, `${where}, undone`);
    undone++;
  });
  expect(undone).toBeGreaterThan(CASES / 5);
});

test(`handovers end as predicted, from seed ${first}`, async () => {
  const sent = { forget: 0, empty: 0, fold: 0 };
  await onRandomObjects(async ({ cluster, path, where }) => {
    for (const way of ['fold', 'empty', 'forget']) {
      const live = await storedAt(server, path);
      const { holdings } = takeCensus(live, cluster.typeOf(live));
      const into = holdings.findIndex((other) => canFold(holdings[0], other));
      const run = handOver({ cluster, live }, { way, from: 0, into });
      if (!run || isRefused(run.verdict)) continue;
      await expectAsPredicted(run, path, `${where}, ${way}`);
      sent[way]++;
    }
  });
  for (const count of Object.values(sent)) expect(count).toBeGreaterThan(0);
});
