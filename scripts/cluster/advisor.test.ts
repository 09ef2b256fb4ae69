import { expect, test } from 'vitest';
import { checkMarkers, createCluster } from '../../src/engine/index.ts';
import { deriveCrd, readProviderSchema, twoManagers, withMarkings } from '../../src/engine/internal.ts';
import { ADVISED, PROVIDER } from '../../src/engine/testing/advised.ts';
import { firstDisagreement } from '../../src/engine/testing/agreement.ts';
import { installCrd } from './player.ts';
import { play } from './testing/play.ts';
import { clusterForFile } from './testing/standing.ts';

const cluster = clusterForFile();
const derived = deriveCrd(readProviderSchema(JSON.stringify(PROVIDER))[0]).crd;
const suggested = [ADVISED, derived].flatMap((crd) =>
  checkMarkers(crd).flatMap(({ field, suggestions }) =>
    suggestions.map((marking) => [field, marking.as, withMarkings(crd, [{ field, marking }])]),
  ),
);
const unchanged = [
  ['spec.objectSet', ADVISED],
  ['spec.rules', ADVISED],
  ['spec.forProvider.subnetIds', derived],
  ['spec.forProvider.tags', derived],
].map(([field, crd]) => [field, 'it is', crd]);

test.each([...suggested, ...unchanged])(
  '%s as %s is accepted, and merges as the what-if shows',
  async (field, _, crd) => {
    expect((await installCrd(cluster, crd)).code).toBe(201);
    const timeline = { crds: [crd], steps: twoManagers(createCluster(), crd, field).steps };
    expect(timeline.steps.length).toBeGreaterThan(1);
    expect(firstDisagreement(timeline, await play(cluster, timeline))).toBeUndefined();
  },
);
