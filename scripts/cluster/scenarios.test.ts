import { expect, test } from 'vitest';
import { targetOf } from '../../src/engine/index.ts';
import { ABOUT } from '../../src/engine/internal.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { answerTo, installCrd, removeObject } from './player.ts';
import { clusterForFile, pathOf } from './testing/standing.ts';

const cluster = clusterForFile();

const needsTool = ({ timeline }) => timeline.steps.some(({ action }) => ABOUT[action].shelf === 'more');

for (const { title, timeline, expected } of SCENARIOS.filter((scenario) => !needsTool(scenario))) {
  test(`${title}`, async () => {
    for (const crd of timeline.crds) expect((await installCrd(cluster, crd)).code).toBe(201);
    const [path, answers] = [pathOf(timeline), []];
    try {
      for (const step of timeline.steps) {
        // A step goes to the version that its object names.
        answers.push(
          await answerTo(
            cluster,
            step,
            step.object && targetOf(timeline).type.model.convert ? pathOf({ steps: [step] }) : path,
          ),
        );
      }
    } finally {
      await removeObject(cluster, path);
    }
    expectAnswers(answers, expected);
  });
}
