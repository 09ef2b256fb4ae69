import { afterAll, beforeAll, expect } from 'vitest';
import { objectPath, targetOf } from '../../../src/engine/index.ts';
import { masked } from '../../../src/engine/testing/agreement.ts';
import { removeObject } from '../player.ts';
import { startCluster } from '../server.ts';

/** A cluster for the tests of one file. */
export function clusterForFile() {
  const cluster = {};
  beforeAll(async () => void Object.assign(cluster, await startCluster()));
  afterAll(() => cluster.stop?.());
  return cluster;
}

export const pathOf = (timeline) => objectPath(targetOf(timeline));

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
