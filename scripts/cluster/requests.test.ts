import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createCluster } from '../../src/engine/index.ts';
import { builtInKinds } from '../../src/engine/internal.ts';
import { removeObject } from './player.ts';
import { connectTo, startCluster } from './server.ts';
import { describeKinds, idOf, manifestsIn, SPECIMENS } from './testing/kinds.ts';
import { summarize } from './testing/tally.ts';
import { REQUESTS_PER_SEED, trial } from './testing/trial.ts';
import { timeFor } from './testing/standing.ts';

// docs/fidelity.md describes these settings.
const { SEED, REQUESTS = 5000, KINDS = '.*', CAUSES = 40, DIFFERENCES, MANIFESTS } = process.env;
const { KUBE_URL, KUBE_TOKEN, NODE_EXTRA_CA_CERTS, KUBE_VERSION } = process.env;
const first = Number(SEED ?? Math.floor(Math.random() * 1e8));
const AT_ONCE = 3;
const model = createCluster().withVersion(KUBE_VERSION);

let cluster;
beforeAll(async () => {
  // Other people's roles and bindings get a server to themselves.
  cluster =
    KUBE_URL && !MANIFESTS
      ? connectTo(KUBE_URL, KUBE_TOKEN, readFileSync(NODE_EXTRA_CA_CERTS))
      : await startCluster({ version: KUBE_VERSION });
});
afterAll(() => cluster?.stop());

test('every kind that can be stored has a specimen', () => {
  const covered = new Set(SPECIMENS.map(idOf));
  const others = builtInKinds().filter((kind) => !covered.has(idOf(kind)));
  expect(others.filter(({ kind }) => !/Review$|^Binding$|^ComponentStatus$/.test(kind))).toEqual([]);
});

test(
  `${REQUESTS} random requests from seed ${first} get the real server's answers`,
  timeFor(REQUESTS, 0.1),
  async () => {
    const wanted = new RegExp(`(?:^| )(?:${KINDS.replaceAll(',', '|')})(?:$|/)`);
    const kinds = (
      await describeKinds(cluster, MANIFESTS ? manifestsIn(MANIFESTS) : SPECIMENS, model)
    ).filter(({ id }) => wanted.test(id));
    const seeds = Array.from(
      { length: Math.ceil(REQUESTS / REQUESTS_PER_SEED) },
      (_, index) => first + index,
    ).values();
    // Runs may share a server.
    const tag = `r${randomBytes(2).toString('hex')}`;
    const results = [];
    const work = async () => {
      for (const seed of seeds)
        for await (const result of trial(cluster, kinds[seed % kinds.length], seed, tag, model))
          results.push(result);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    for (const { type } of kinds)
      if (type.namespaced) await removeObject(cluster, `/api/v1/namespaces/${tag}-${type.plural}`);

    const { text, share, differing, falseRefusals } = summarize(results, Number(CAUSES));
    process.stdout.write(`${text}\n`);
    if (DIFFERENCES)
      writeFileSync(DIFFERENCES, differing.map((result) => `${JSON.stringify(result)}\n`).join(''));
    if (KUBE_VERSION) {
      // The rules are not forked by version, so an older server is held to its status codes alone.
      const codes = differing.filter(({ answer, prediction }) => answer.code !== prediction.code);
      process.stdout.write(`${codes.length} status codes differ.\n`);
      expect(codes.length).toBeLessThanOrEqual(results.length / 100);
    } else {
      expect(falseRefusals).toEqual([]);
      expect(share).toBeGreaterThanOrEqual(0.995);
    }
  },
);
