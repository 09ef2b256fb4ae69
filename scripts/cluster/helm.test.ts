import { beforeAll, expect, test } from 'vitest';
import { createJsonPatch, planRelease, withValueAt } from '../../src/engine/index.ts';
import { masked } from '../../src/engine/testing/agreement.ts';
import { POOL } from '../../src/engine/testing/crds.ts';
import { randomUpgrade } from '../../src/engine/testing/random-releases.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { deploy } from './helm.ts';
import { answerTo, installCrd } from './player.ts';
import { clusterForFile, pathOf, storedAt } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.UPGRADES ?? 30);
const AT_ONCE = 2;
const crds = [POOL];

const cluster = clusterForFile();
beforeAll(async () => expect((await installCrd(cluster, POOL)).code).toBe(201));

const pathIn = (namespace, object) =>
  pathOf({ crds, live: withValueAt(object, ['metadata', 'namespace'], namespace), steps: [] });

/** By kind and name. The server's counter is shared by every object, so versions are left out. */
const comparable = (objects) =>
  Object.fromEntries(
    objects.map((object) => [
      `${object.kind} ${object.metadata.name}`,
      withValueAt(masked(object), ['metadata', 'resourceVersion'], undefined),
    ]),
  );

async function upgradeForReal(seed) {
  const { installer, sender, original, modified, edits, options: flags } = randomUpgrade(seed, crds);
  const release = { release: 'demo', namespace: `upgrade-${seed}` };
  const paths = [...new Set([...original, ...modified].map((object) => pathIn(release.namespace, object)))];
  const read = async () => (await Promise.all(paths.map((path) => storedAt(cluster, path)))).filter(Boolean);
  expect(await deploy(cluster, installer, original, release), `installing seed ${seed}`).toBeUndefined();
  for (const edit of edits)
    await answerTo(cluster, { ...edit, manager: 'kubectl-edit' }, pathIn(release.namespace, edit.object));
  const live = await read();
  const complaint = await deploy(cluster, sender, modified, { ...flags, ...release });
  // Where none of Helm's own entries is left in Live, nothing there shows which method `auto` repeats.
  const showsMethod = live.some(({ metadata }) =>
    metadata.managedFields?.some(({ manager }) => manager === 'helm'),
  );
  const options = { ...(!showsMethod && { serverSide: installer === 'helm4' }), ...flags, ...release };
  return {
    plan: planRelease({ sender, options, crds, original, modified, live }),
    complaint,
    stored: await read(),
  };
}

test(`${count} random upgrades from seed ${first} come out as the real Helm 3 and 4 leave them`, async () => {
  const seeds = Array.from({ length: count }, (_, index) => first + index).values();
  const [failures, fates] = [[], {}];
  const work = async () => {
    for (const seed of seeds) {
      const { plan, complaint, stored } = await upgradeForReal(seed);
      for (const { change } of plan.objects) fates[change] = (fates[change] ?? 0) + 1;
      const toReal = createJsonPatch(
        { succeeded: plan.succeeded, ...comparable(plan.objects.flatMap(({ after }) => after ?? [])) },
        { succeeded: complaint === undefined, ...comparable(stored) },
      );
      if (toReal.length > 0)
        failures.push(
          `Seed ${seed}: ${JSON.stringify(toReal).slice(0, 600)} ${complaint?.slice(-400) ?? ''}`,
        );
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  console.log('Objects by fate:', fates);
  expect(failures).toEqual([]);
});

const isHelm = ({ action }) => action === 'helm3' || action === 'helm4';

for (const [index, { title, timeline, expected }] of SCENARIOS.filter((scenario) =>
  scenario.timeline.steps.some(isHelm),
).entries()) {
  test(`${title}`, async () => {
    for (const crd of timeline.crds) expect((await installCrd(cluster, crd)).code).toBe(201);
    const [path, answers] = [pathOf(timeline), []];
    for (const [at, step] of timeline.steps.entries()) {
      if (!isHelm(step)) {
        answers.push(await answerTo(cluster, step, path));
        continue;
      }
      const message = await deploy(cluster, step.action, [step.object], {
        release: `scenario-${index}`,
        namespace: 'default',
        ...step,
      });
      // Helm prints no status codes, so only success or failure can be held to the scenario.
      const { code } = expected[at];
      const agrees = (message === undefined) === (code === 200 || code === 201);
      answers.push({ code: agrees ? code : -1, message, object: await storedAt(cluster, path) });
    }
    expectAnswers(answers, expected);
  });
}
