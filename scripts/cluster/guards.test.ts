import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { planRelease } from '../../src/engine/index.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { answerTo, removeObject } from './player.ts';
import { startCluster, waitFor } from './server.ts';
import { firstDifference } from './testing/guards/compare.ts';
import { apply, CONTROLLERS, merge, pathTo, playRelease } from './testing/guards/play.ts';
import { randomRelease } from './testing/guards/releases.ts';
import { CLASSES } from './testing/guards/surroundings.ts';
import { pathOf } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.RELEASES ?? 60);
const AT_ONCE = 8;

/** Controllers take their time, so a release that differs is played again with more patience, in ms. */
const PATIENCE = [400, 1500, 4000];

let cluster;
beforeAll(async () => {
  cluster = await startCluster({ stock: true, controllers: CONTROLLERS });
});
afterAll(() => cluster?.stop());

describe('scenarios', () => {
  const isOfPlugin = ({ title }) =>
    title.startsWith('admission/') && !title.startsWith('admission/policies/');
  for (const { title, surroundings, timeline, expected } of SCENARIOS.filter(isOfPlugin)) {
    test(`${title}`, async () => {
      for (const object of surroundings) {
        expect((await apply(cluster, object)).code).toBe(201);
        const isReady = {
          Namespace: async () =>
            (await cluster.send('GET', `${pathTo(object)}/serviceaccounts/default`)).code === 200,
          ResourceQuota: async () => Boolean((await cluster.send('GET', pathTo(object))).body.status.used),
        }[object.kind];
        if (isReady) await waitFor(object.kind, isReady);
      }
      // The plug-ins read through caches.
      await sleep(300);
      const [path, answers] = [pathOf(timeline), []];
      for (const step of timeline.steps) answers.push(await answerTo(cluster, step, path));
      for (const made of [path, ...surroundings.map(pathTo).toReversed()]) await removeObject(cluster, made);
      expectAnswers(answers, expected);
    });
  }
});

test(
  `${count} random releases from seed ${first} get a stock cluster's answers and pods`,
  { timeout: 120_000 + count * 5000 },
  async () => {
    const classes = [];
    for (const object of JSON.parse(JSON.stringify(CLASSES)))
      classes.push((await apply(cluster, object)).body);
    await apply(cluster, { apiVersion: 'v1', kind: 'Node', metadata: { name: 'only' } });
    await merge(cluster, '/api/v1/nodes/only', { spec: { taints: null } });

    const tally = {};
    const tallyUp = (what, more = 1) => (tally[what] = (tally[what] ?? 0) + Number(more));
    async function differenceFor(seed, patience) {
      const namespace = `release-${seed}-${patience}`;
      const played = await playRelease(cluster, namespace, randomRelease(seed), patience);
      const plan = planRelease({
        sender: 'apply',
        options: { namespace, manager: 'kubectl' },
        modified: played.modified,
        live: played.live,
        surroundings: { objects: [...classes, ...played.surroundings], complete: true },
      });
      tallyUp(`plays at ${patience} ms`);
      if (patience === PATIENCE[0]) {
        tallyUp('updates', played.live.length > 0);
        tallyUp('with an object refused', !plan.succeeded);
        tallyUp(
          'with pods refused',
          plan.objects.some(({ pods }) => pods?.message),
        );
        tallyUp(
          'with a rollout stopped',
          plan.objects.some(({ pods }) => pods?.rollout),
        );
      }
      return firstDifference(played, plan);
    }

    let seeds = Array.from({ length: count }, (_, index) => first + index);
    let differences = new Map();
    for (const patience of PATIENCE) {
      const [queue, found] = [seeds.values(), new Map()];
      const work = async () => {
        for (const seed of queue) {
          const difference = await differenceFor(seed, patience);
          if (difference) found.set(seed, difference);
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      [seeds, differences] = [[...found.keys()], found];
    }
    console.log(tally);
    for (const [seed, difference] of differences) console.log(`Seed ${seed}: ${JSON.stringify(difference)}`);
    expect(seeds).toEqual([]);
  },
);
