import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { comparable, firstDisagreement } from '../../src/engine/testing/agreement.ts';
import { BLOB, NOTE, POOL } from '../../src/engine/testing/crds.ts';
import { randomTimeline } from '../../src/engine/testing/random-timelines.ts';
import { installCrd } from './player.ts';
import { play } from './testing/play.ts';
import { startCluster } from './server.ts';
import { shrink } from './testing/shrink.ts';
import { timeFor } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.TIMELINES ?? 1000);
const MOST_SHRUNK = Number(process.env.SHRINK ?? 3);
const AT_ONCE = 3;

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  for (const crd of [POOL, NOTE, BLOB]) expect((await installCrd(cluster, crd)).code).toBe(201);
});
afterAll(() => cluster?.stop());

test(
  `${count} random timelines from seed ${first} get the real server's answers`,
  timeFor(count, 1),
  async () => {
    const seeds = Array.from({ length: count }, (_, index) => first + index).values();
    const [failures, recorded, codes] = [[], [], {}];
    const work = async () => {
      for (const seed of seeds) {
        const timeline = randomTimeline(seed);
        const answers = await play(cluster, timeline);
        for (const { code } of answers) codes[code] = (codes[code] ?? 0) + 1;
        const disagreement = firstDisagreement(timeline, answers);
        if (disagreement) failures.push({ seed, timeline, disagreement });
        recorded[seed - first] = JSON.stringify({
          timeline,
          answers: comparable(answers),
        });
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    console.log('Steps by status code:', codes);
    if (process.env.RECORD) writeFileSync(process.env.RECORD, gzipSync(`[${recorded.join(',')}]`));

    for (const [index, { seed, timeline, disagreement }] of failures.entries()) {
      console.log(`Seed ${seed}: ${JSON.stringify(disagreement)}`);
      if (index >= MOST_SHRUNK) continue;
      const stillFails = async (smaller) =>
        firstDisagreement(smaller, await play(cluster, smaller))?.code === disagreement.code;
      const small = await shrink(
        { ...timeline, steps: timeline.steps.slice(0, disagreement.step) },
        stillFails,
      );
      console.log(`Shrunk to ${JSON.stringify(small.steps)}`);
    }
    expect(failures.map(({ seed }) => seed)).toEqual([]);
  },
);
