import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import {
  applyOverlay,
  builtInSchema,
  createJsonPatch,
  formatDocument,
  parseDocuments,
  PatchError,
} from '../../src/engine/index.ts';
import { attempt, builtInKinds } from '../../src/engine/internal.ts';
import { randomOverlay } from '../../src/engine/testing/random-overlays.ts';
import { program } from './programs.ts';
import { timeFor } from './testing/standing.ts';

const first = Number(process.env.SEED ?? Math.floor(Math.random() * 1e8));
const count = Number(process.env.OVERLAYS ?? 150);
const folder = mkdtempSync(join(tmpdir(), 'patchbay-kustomize-'));
afterAll(() => rmSync(folder, { recursive: true }));

const yaml = (value) => formatDocument(value, 'yaml');

function build({ resources, patches }) {
  const kustomization = {
    resources: ['base.yaml'],
    sortOptions: { order: 'fifo' },
    patches: patches.map(({ target }, index) => ({ path: `${index}.yaml`, ...(target && { target }) })),
  };
  patches.forEach(({ patch }, index) => writeFileSync(join(folder, `${index}.yaml`), yaml(patch)));
  writeFileSync(join(folder, 'base.yaml'), resources.map(yaml).join('---\n'));
  writeFileSync(join(folder, 'kustomization.yaml'), yaml(kustomization));
  const { status, stdout, stderr } = spawnSync(program('kustomize'), ['build', folder], { encoding: 'utf8' });
  return status === 0 ? { resources: parseDocuments(stdout) } : { error: stderr };
}

test(
  `${count} random overlays from seed ${first} come out as the real kustomize builds them`,
  timeFor(count, 2),
  () => {
    const failures = [];
    let built = 0;
    for (let seed = first; seed < first + count; seed++) {
      const overlay = randomOverlay(seed);
      const real = build(overlay);
      const ours = attempt(() => applyOverlay(overlay.resources, overlay.patches));
      const refused = ours instanceof PatchError;
      if (real.resources) built++;
      if (refused && real.error) continue;
      const difference = refused
        ? [ours.message]
        : real.error
          ? [real.error]
          : createJsonPatch(ours, real.resources);
      if (difference.length > 0) failures.push(`Seed ${seed}: ${JSON.stringify(difference).slice(0, 400)}`);
    }
    console.log(`kustomize built ${built} and refused ${count - built}.`);
    expect(failures).toEqual([]);
    expect(built).toBeGreaterThan(count / 2);
  },
);

/** A value with one item in each list that strategic merge has a key for, at any depth. */
function withEveryKeyedList(schema, mark, depth = 0) {
  if (schema.items) {
    if (!schema.patchStrategy?.startsWith('merge')) return undefined;
    if (!schema.patchMergeKey) return [mark];
    const itemNamed = (name) => ({
      ...withEveryKeyedList(schema.items, mark, depth + 1),
      [schema.patchMergeKey]: name,
    });
    return [itemNamed('shared'), { [schema.patchMergeKey]: mark }];
  }
  const fields =
    depth > 8
      ? []
      : [...(schema.properties ?? [])].map(([name, field]) => [
          name,
          withEveryKeyedList(field, mark, depth + 1),
        ]);
  const present = fields.filter(([, value]) => value !== undefined);
  return present.length > 0 ? Object.fromEntries(present) : undefined;
}

test('each list of each kind merges where the real kustomize knows its key', () => {
  const every = (mark) =>
    builtInKinds().map(({ apiVersion, kind }) => {
      const body = withEveryKeyedList(builtInSchema(apiVersion, kind), mark);
      return { ...body, apiVersion, kind, metadata: { ...body.metadata, name: 'demo' } };
    });
  const overlay = { resources: every('base'), patches: every('patch').map((patch) => ({ patch })) };
  const { resources, error } = build(overlay);
  expect(error).toBeUndefined();
  const byKind = (objects) =>
    Object.fromEntries(objects.map((object) => [`${object.apiVersion} ${object.kind}`, object]));
  expect(
    createJsonPatch(byKind(applyOverlay(overlay.resources, overlay.patches)), byKind(resources)),
  ).toEqual([]);
});
