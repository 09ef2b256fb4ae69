import { describe, expect, test } from 'vitest';
import { senderOf } from '../../src/engine/internal.ts';
import { expectAnswers, SCENARIOS } from '../../src/engine/testing/scenarios.ts';
import { answerTo, installCrd, removeObject } from './player.ts';
import { KUBERNETES_VERSION, OLDER_VERSIONS } from './programs.ts';
import { clusterForFile, pathOf, targetIn } from './testing/standing.ts';

const needsTool = ({ timeline }) => timeline.steps.some(({ action }) => senderOf(action).tool);
const playable = SCENARIOS.filter((scenario) => !needsTool(scenario) && !scenario.surroundings);

describe.each([KUBERNETES_VERSION, ...OLDER_VERSIONS])('%s', (version) => {
  const own = playable.filter(({ timeline }) =>
    version.startsWith(timeline.kubernetesVersion ?? KUBERNETES_VERSION),
  );
  const cluster = clusterForFile({ version });

  for (const { title, timeline, expected } of own) {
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
              step.object && targetIn(timeline).type.model.convert ? pathOf({ steps: [step] }) : path,
            ),
          );
        }
      } finally {
        await removeObject(cluster, path);
      }
      expectAnswers(answers, expected);
    });
  }
});
