import { afterAll, beforeAll, expect } from 'vitest';
import { objectPath, targetOf } from '../../../src/engine/internal.ts';
import { masked } from '../../../src/engine/testing/agreement.ts';
import { removeObject } from '../player.ts';
import { startCluster } from '../server.ts';
import { onCluster } from '../../../src/engine/library/clusters.ts';

/** The options of a test whose number of rounds is a setting. */
export const timeFor = (rounds, secondsEach) => ({ timeout: (300 + rounds * secondsEach) * 1000 });

/** A cluster for the tests of one file, or of one `describe`. */
export function clusterForFile(options) {
  const cluster = {};
  beforeAll(async () => void Object.assign(cluster, await startCluster(options)));
  afterAll(() => cluster.stop?.());
  return cluster;
}

/** The object that a timeline is about. */
export const targetIn = (timeline) => targetOf(onCluster(timeline));
export const pathOf = (timeline) => objectPath(targetIn(timeline));

export async function storedAt(cluster, path) {
  const { code, body } = await cluster.send('GET', path);
  return code === 200 ? body : null;
}

/** Makes the server hold `live`, with its status, its owners and its deletion, and returns its real version. */
export async function seed(cluster, path, live) {
  await removeObject(cluster, path);
  if (!live) return undefined;
  const { managedFields = [{}], uid: _, resourceVersion: __, deletionTimestamp, ...metadata } = live.metadata;
  const merge = (at, patch) => cluster.send('PATCH', at, patch, 'application/merge-patch+json');
  expect((await cluster.send('POST', path.replace(/\/[^/]*$/, ''), { ...live, metadata })).code).toBe(201);
  if (live.status) await merge(`${path}/status`, { status: live.status });
  if (deletionTimestamp) await cluster.send('DELETE', path);
  return (await merge(path, { metadata: { managedFields } })).body.metadata.resourceVersion;
}

/** An object's values and owners, less what differs because it was put in place and not lived through. */
export function held(object) {
  const copy = masked(object);
  for (const counter of ['resourceVersion', 'generation', 'deletionGracePeriodSeconds'])
    delete copy?.metadata[counter];
  return copy;
}
