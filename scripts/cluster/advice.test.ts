import { expect, test } from 'vitest';
import { createCluster } from '../../src/engine/index.ts';
import {
  canFold,
  handOver,
  isRefused,
  recommendRequest,
  summarizeOwners,
} from '../../src/engine/internal.ts';
import { BLOB, NOTE, POOL } from '../../src/engine/testing/crds.ts';
import { hasEntry, RACK, randomRace } from '../../src/engine/testing/other-writers.ts';
import { randomTimeline } from '../../src/engine/testing/random-timelines.ts';
import { answerTo, installCrd, removeObject } from './player.ts';
import { clusterForFile, held, pathOf, seed as place, storedAt } from './testing/standing.ts';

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
  expect(answer.code, `${where}, ${JSON.stringify(timeline.steps[0].patch)}: ${answer.message}`).toBe(
    verdict.code,
  );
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

test(`what another writer adds survives a command and its undo, from seed ${first}`, async () => {
  await installCrd(server, RACK);
  const RACES = 240;
  const stored = { command: 0, undo: 0 };
  for (let seed = first; seed < first + RACES; seed++) {
    const { crds, original, modified, mine, theirs, interfere } = randomRace(seed);
    const cluster = createCluster(crds);
    const path = pathOf({ cluster, live: original, steps: [] });
    const otherWrites = async (id, share) => {
      const object = interfere(await storedAt(server, path), id, share);
      const answer = await answerTo(server, { action: 'update', manager: 'other', object }, path);
      expect(answer.code, `seed ${seed}: ${answer.message}`).toBe(200);
      return answer.object;
    };
    /** Only a `test` may stop a request, and only once the other writer has come between. */
    const send = async (name, { run }, id, side) => {
      await otherWrites(id, 0.6);
      const [step] = run.timeline.steps;
      const { code, message, object } = await answerTo(server, step, path);
      const where = `seed ${seed}, ${name} ${JSON.stringify(step.patch)}: ${message}`;
      for (const each of theirs) expect(hasEntry(object, each.place, each.id), where).toBe(true);
      if (code !== 200) {
        expect([code, step.action, theirs.some((each) => each.id !== 't3')], where).toEqual([
          422,
          'json-patch',
          true,
        ]);
        return false;
      }
      for (const each of mine)
        expect(
          ['m1', 'm2'].filter((own) => hasEntry(object, each.place, own)),
          where,
        ).toEqual(each[side].toSorted());
      stored[name]++;
      return true;
    };
    await place(server, path, original);
    const live = await otherWrites('t3', 0.4);
    const { request, undo } = recommendRequest({
      cluster,
      strategy: 'merge-patch',
      original,
      modified,
      live,
    });
    if (await send('command', request, 't1', 'wants')) await send('undo', undo, 't2', 'had');
    await removeObject(server, path);
  }
  expect(stored.command).toBeGreaterThan(RACES / 2);
  expect(stored.undo).toBeGreaterThan(RACES / 3);
});

test(`handovers end as predicted, from seed ${first}`, async () => {
  const sent = { forget: 0, empty: 0, fold: 0 };
  await onRandomObjects(async ({ cluster, path, where }) => {
    for (const way of ['fold', 'empty', 'forget']) {
      const live = await storedAt(server, path);
      const { holdings } = summarizeOwners(live, cluster.typeOf(live));
      const into = holdings.findIndex((other) => canFold(holdings[0], other));
      const run = handOver({ cluster, live }, { way, from: 0, into });
      if (!run || isRefused(run.verdict)) continue;
      await expectAsPredicted(run, path, `${where}, ${way}`);
      sent[way]++;
    }
  });
  for (const count of Object.values(sent)) expect(count).toBeGreaterThan(0);
});
