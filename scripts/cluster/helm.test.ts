import { beforeAll, expect, test } from 'vitest';
import { createJsonPatch, planRelease } from '../../src/engine/index.ts';
import { withValueAt } from '../../src/engine/internal.ts';
import { masked } from '../../src/engine/testing/agreement.ts';
import { POOL } from '../../src/engine/testing/crds.ts';
import { HELM_ROWS, releaseOfRow } from '../../src/engine/testing/helm-releases.ts';
import { randomUpgrade } from '../../src/engine/testing/random-releases.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { deploy } from './helm.ts';
import { answerTo, installCrd } from './player.ts';
import { clusterForFile, pathOf, storedAt, timeFor } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.UPGRADES ?? 30);
const AT_ONCE = 2;
const crds = [POOL];

const cluster = clusterForFile();
beforeAll(async () => expect((await installCrd(cluster, POOL)).code).toBe(201));

const pathIn = (namespace, object, known = crds) =>
  pathOf({ crds: known, live: withValueAt(object, ['metadata', 'namespace'], namespace), steps: [] });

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

test(
  `${count} random upgrades from seed ${first} come out as the real Helm 3 and 4 leave them`,
  timeFor(count, 30),
  async () => {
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
  },
);

const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';
/** The server fills in a CRD's status by itself, a moment later. */
const withoutStatus = ({ status: _, ...object }) =>
  withValueAt(
    object,
    ['metadata', 'managedFields'],
    object.metadata.managedFields?.filter(({ subresource }) => !subresource),
  );

test.each(HELM_ROWS)('$title', timeFor(1, 60), async ({ fates: _, made = [], ...row }) => {
  const { sender, options, before, missing } = row;
  const documents = [made, before?.crds, before?.templates, row.crds, row.templates].flatMap(
    (some) => some ?? [],
  );
  const pathTo = (object) => pathIn(options.namespace, object, documents.filter(isCrd));
  const paths = [...new Set(documents.filter(({ metadata }) => metadata.name).map(pathTo))];
  const read = async () =>
    (await Promise.all(paths.map((path) => storedAt(cluster, path)))).filter(
      (object) => object && !object.metadata.deletionTimestamp,
    );
  const helm = ({ templates, crds: folder }) =>
    deploy(cluster, sender, templates, { createNamespace: false, ...options }, folder);
  const home = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: options.namespace } };
  for (const object of missing ? made : [home, ...made])
    if (isCrd(object)) await installCrd(cluster, object);
    else await answerTo(cluster, { action: 'create', manager: 'cook', object }, pathTo(object));
  if (before) expect(await helm(before)).toBeUndefined();
  const plan = planRelease(releaseOfRow(row, await read()));
  const complaint = await helm(row);
  expect(plan.succeeded, complaint).toBe(complaint === undefined);
  const named = plan.objects.flatMap(({ after }) => (after && !after.metadata.generateName ? [after] : []));
  expect(comparable(named.map(withoutStatus))).toEqual(comparable((await read()).map(withoutStatus)));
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
