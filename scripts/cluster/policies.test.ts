import { afterEach, expect, test } from 'vitest';
import { randomFrom } from '../../src/engine/testing/random.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { boundPolicy, clusterHolding } from '../../src/engine/testing/surroundings.ts';
import { answerTo, removeObject } from './player.ts';
import { EXPRESSIONS, VALUES } from './testing/policies/expressions.ts';
import { COMMON, randomGuards, randomObjects } from './testing/policies/random.ts';
import { differenceOn, guardsAct, removeGuards, store } from './testing/policies/trial.ts';
import { clusterForFile, pathOf } from './testing/standing.ts';

// docs/guards.md describes these settings.
const { SEED = 1, POLICIES = 40 } = process.env;

const cluster = clusterForFile();
// The server stops watching a kind of parameters for good when its last policy goes, so no two tests share one.
afterEach(() => removeGuards(cluster));

const asJson = (value) => JSON.parse(JSON.stringify(value));
const create = (object) => ({ action: 'create', manager: 'tester', object });

async function install(objects) {
  for (const object of objects) await store(cluster, object);
  await guardsAct(cluster);
}

for (const { title, surroundings, timeline, expected } of SCENARIOS.filter((one) =>
  one.title.startsWith('admission/policies/'),
))
  test(`${title}`, async () => {
    await install(surroundings);
    const [path, answers] = [pathOf(timeline), []];
    for (const step of timeline.steps) answers.push(await answerTo(cluster, step, path));
    await removeGuards(cluster);
    await guardsAct(cluster);
    await removeObject(cluster, path);
    expectAnswers(answers, expected);
  });

test('each CEL function gives the result or the error that it gives on the server, whatever it is given', async () => {
  const x = `[${VALUES.map((value) => `dyn(${value})`).join(', ')}][int(object.data.value)]`;
  const guards = EXPRESSIONS.map((written, index) => {
    const expression = written.replaceAll(/(?<!%)\bx\b/g, 'variables.x');
    // The expression shows an error, and its message a result.
    const validations = [
      { expression: `size([${expression}]) == 0`, messageExpression: `'=%s'.format([${expression}])` },
    ];
    const binding = { matchResources: { objectSelector: { matchLabels: { case: `e${index}` } } } };
    return boundPolicy(`e${index}`, { variables: [{ name: 'x', expression: x }], validations }, binding);
  });
  await install(guards.flat());
  const differences = [];
  for (const [index, expression] of EXPRESSIONS.entries()) {
    const [held, metadata] = [
      clusterHolding(guards[index]),
      { name: 'probe', labels: { case: `e${index}` } },
    ];
    for (const [at, value] of VALUES.entries()) {
      const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { value: `${at}` } };
      const { real, difference } = await differenceOn(cluster, held, undefined, create(object));
      expect(real.code).toBe(422);
      if (difference) differences.push([expression, value, difference.server, difference.engine]);
    }
  }
  expect(differences).toEqual([]);
});

/** Each object is created, or else is stored before the guards are, and then changed or deleted. */
async function randomCase(seed) {
  const [r, name] = [randomFrom(seed), `case-${seed}`];
  const requests = [];
  for (const object of asJson(randomObjects(r, name))) {
    object.metadata.labels.case = name;
    const patch = { metadata: { labels: { team: r.pick('a', 'b', null) } } };
    const subresource = object.spec && r.maybe('status', 0.2);
    const step = r.pick(
      create(object),
      create(object),
      { action: 'merge-patch', manager: 'tester', patch, subresource },
      { action: 'delete' },
    );
    requests.push({ step, live: step.action === 'create' ? undefined : await store(cluster, object) });
  }
  return { seed, guards: asJson(randomGuards(r, name)), requests };
}

test(`${POLICIES} random policies from seed ${SEED} give the real server's answers`, async () => {
  for (const object of COMMON) await store(cluster, object);
  const cases = [];
  for (let index = 0; index < Number(POLICIES); index++) cases.push(await randomCase(Number(SEED) + index));
  await install(cases.flatMap(({ guards }) => guards));
  const [answers, differences] = [[], []];
  for (const { seed, guards, requests } of cases) {
    const held = clusterHolding([...COMMON, ...guards]).withSettings({ isStock: false });
    for (const { live, step } of requests) {
      const { real, difference } = await differenceOn(cluster, held, live, step);
      answers.push(real);
      if (difference) differences.push({ seed, ...difference });
    }
  }
  const objections = answers.filter(({ code, warnings }) => code >= 400 || warnings).length;
  process.stdout.write(
    `${answers.length} requests, ${objections} refused or warned of, ${differences.length} differ\n`,
  );
  expect(differences).toEqual([]);
  expect(objections).toBeGreaterThan(answers.length / 10);
});
