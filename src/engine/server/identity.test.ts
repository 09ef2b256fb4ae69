import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';

const create = (metadata) => ({
  action: 'create',
  manager: 'me',
  object: { apiVersion: 'v1', kind: 'ConfigMap', metadata },
});

test('a create makes a name from generateName, and later requests go to it', () => {
  const patch = { action: 'merge-patch', manager: 'me', patch: { data: { a: 'b' } } };
  const [created, patched] = runTimeline({ steps: [create({ generateName: 'job-' }), patch] });
  expect(created.object.metadata.name).toMatch(/^job-[a-z]{5}$/);
  expect(patched).toMatchObject({ code: 200, object: { data: { a: 'b' } } });
});

test('a long prefix is cut so that the name fits a label', () => {
  const [{ object }] = runTimeline({ steps: [create({ generateName: 'a'.repeat(100) })] });
  expect(object.metadata.name).toHaveLength(63);
});

test('an owner that is repeated exactly is dropped, with a warning', () => {
  const owner = { apiVersion: 'v1', kind: 'Pod', name: 'web', uid: '1' };
  const [{ object, warnings }] = runTimeline({
    steps: [create({ name: 'a', ownerReferences: [owner, owner] })],
  });
  expect(object.metadata.ownerReferences).toEqual([owner]);
  expect(warnings).toEqual([expect.stringContaining('duplicate UID(s) observed: 1')]);
});
