import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import {
  applyOverlay,
  attempt,
  createJsonPatch,
  formatDocument,
  parseDocuments,
  PatchError,
} from '../../src/engine/index.ts';
import { randomOverlay } from '../../src/engine/testing/random-overlays.ts';
import { program } from './programs.ts';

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

test(`${count} random overlays from seed ${first} come out as the real kustomize builds them`, () => {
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
});
