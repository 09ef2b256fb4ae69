import { afterAll, beforeAll, expect, test } from 'vitest';
import { diagnose } from '../../src/engine/explain/diagnose.ts';
import { changedFields } from '../../src/engine/explain/facts/changes.ts';
import { regionOf } from '../../src/engine/explain/facts/region.ts';
import { Field } from '../../src/engine/explain/field.ts';
import { analysisOf } from '../../src/engine/explain/analysis.ts';
import { explainCase, formatAddress, runCase } from '../../src/engine/index.ts';
import { locate } from '../../src/engine/internal.ts';
import { masked } from '../../src/engine/testing/agreement.ts';
import { BLOB, NOTE, POOL } from '../../src/engine/testing/crds.ts';
import { randomTrouble } from '../../src/engine/testing/random-troubles.ts';
import { installCrd, removeObject, sendStep } from './player.ts';
import { startCluster } from './server.ts';
import { pathOf, timeFor } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.CASES ?? 400);
const AT_ONCE = 3;
/** Of the findings that say that something went wrong, the share that must come with a fix. */
const LEAST_CURED = 0.5;

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  for (const crd of [POOL, NOTE, BLOB]) expect((await installCrd(cluster, crd)).code).toBe(201);
});
afterAll(() => cluster?.stop());

const changes = (from, to, { schema }) => changedFields(Field.root({ from, to }, schema), 'from', 'to');
const read = async (path) => (await cluster.send('GET', path)).body;

/** Makes the object afresh, and returns it as each of the two writers left it. */
async function stage({ timeline }, path) {
  await removeObject(cluster, path);
  const states = [];
  for (const step of timeline.steps) {
    const { code } = await sendStep(cluster, step, path);
    if (code === 0 || code >= 400) return undefined;
    states.push(await read(path));
  }
  return states;
}

function offersFor(input) {
  const run = runCase(input);
  if (run.status !== 'ran') return { findings: [], offers: [] };
  const { findings } = explainCase(run);
  const issues = diagnose(analysisOf(run));
  const offers = findings.flatMap(({ fixes }, index) =>
    fixes.map((fix) => ({ run, fix, issue: issues[index] })),
  );
  // Findings of this kind offer to ask another question, not to send another request.
  return { findings, offers: offers.filter(({ issue }) => issue.kind !== 'uncertain') };
}

/** The other writer's values that are gone, though neither you, the finding nor the unfixed request had a quarrel with them. */
function trampled(trouble, [yours, theirs], stored, { run, issue }) {
  const isGivenUp = regionOf([
    ...changes(trouble.file, trouble.wanted, run.type),
    ...(issue.kind === 'lost' ? [] : issue.fields),
  ]);
  const isOwnField = regionOf(issue.fields);
  const isLostAnyway = regionOf(changes(run.before, run.after, run.type));
  // With no Original, all that the file names is asked for.
  const isNamed = ({ address }) => run.input.original === undefined && locate(trouble.wanted, address);
  const isChanged = regionOf(changes(theirs, stored, run.type));
  return changes(yours, theirs, run.type).filter(
    (field) =>
      field.values.to !== undefined &&
      // The server keeps this one equal to `serviceAccountName`.
      field.selector !== 'serviceAccount' &&
      isChanged(field) &&
      !isGivenUp(field) &&
      !isNamed(field) &&
      (isOwnField(field) || !isLostAnyway(field)),
  );
}

async function faultsOf(trouble, states, offer, path) {
  const { run, fix } = offer;
  const fixed = runCase({ ...run.input, ...fix.change });
  const { code, body } = await sendStep(cluster, fixed.timeline.steps[0], path);
  if (code === 0 || code >= 400) return [`is refused: ${body.message}`];
  const stored = await read(path);
  const isInDoubt = regionOf(explainCase(fixed).depends?.fields.map((address) => ({ address })) ?? []);
  const named = (what) => (field) => `${what} ${formatAddress(field.address)}`;
  return [
    ...changes(masked(fixed.after), masked(stored), run.type)
      .filter((field) => !isInDoubt(field))
      .map(named('mispredicts')),
    ...trampled(trouble, states, stored, offer).map(named('tramples')),
  ];
}

test(
  `the fixes for ${count} random cases from seed ${first} hold on a real server`,
  timeFor(count, 2),
  async () => {
    const seeds = Array.from({ length: count }, (_, index) => first + index).values();
    const failures = [];
    const tally = () => ({ troubles: 0, cured: 0, sent: 0 });
    const [shown, hidden] = [tally(), tally()];

    async function tryFixes(seed) {
      const trouble = randomTrouble(seed);
      const counts = trouble.hidesOwners ? hidden : shown;
      const path = pathOf(trouble.timeline);
      // Each fix gets an object of its own, whose versions differ, so the fixes are worked out again for it.
      for (let index = 0, offered = 1; index < offered; index++) {
        const states = await stage(trouble, path);
        if (!states) break;
        const { findings, offers } = offersFor(trouble.caseFor(states[1]));
        const troubles =
          index > 0
            ? []
            : findings.filter(({ severity, kind }) => severity !== 'info' && kind !== 'uncertain');
        counts.troubles += troubles.length;
        counts.cured += troubles.filter(({ fixes }) => fixes.length > 0).length;
        offered = offers.length;
        if (!offers[index]) break;
        counts.sent++;
        const faults = await faultsOf(trouble, states, offers[index], path);
        failures.push(...faults.map((fault) => `Seed ${seed}: “${offers[index].fix.label}” ${fault}`));
      }
      await removeObject(cluster, path);
    }
    const work = async () => {
      for (const seed of seeds) await tryFixes(seed);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));

    console.log('With managedFields:', shown, 'Without:', hidden);
    expect(failures).toEqual([]);
    for (const { troubles, cured, sent } of [shown, hidden]) {
      expect(sent).toBeGreaterThan(count / 8);
      expect(cured / troubles).toBeGreaterThan(LEAST_CURED);
    }
  },
);
