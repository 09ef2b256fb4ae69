import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFragment, writeFragment } from './link.ts';
import { readSavedFile } from './saved-file.ts';
import { VIEW_IDS } from './scene.ts';

// These were released, so they never change: a later format adds its own.
const frozen = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), 'utf8');

test.each(VIEW_IDS)('a version 1 link and file of %s open whole', (view) => {
  const file = frozen(`${view}.patchbay.json`);
  const scene = readSavedFile(file);
  expect(scene).toMatchObject({ view, inputs: JSON.parse(file).inputs });
  expect(readFragment(frozen(`${view}.link`).trim())).toEqual({ to: 'scene', scene });
  expect(readFragment(writeFragment(scene))).toEqual({ to: 'scene', scene });
});

test('the plain form is read, each part optional', () => {
  const { scene } = readFragment(
    `#${new URLSearchParams({ live: 'a: 1\n', patch: 'a: ü+', strategy: 'merge-patch' })}`,
  );
  expect(scene.inputs).toMatchObject({
    original: '',
    live: 'a: 1\n',
    patch: 'a: ü+',
    strategy: 'merge-patch',
  });
});

test.each([
  ['#v2.abc', /newer Patchbay/],
  [frozen('playground.link').slice(0, 90), /cut short/],
  ['#strategy=best', /not a strategy/],
  ['#file=../x', /letters/],
])('a broken link says why (%#)', (link, why) => {
  expect(() => readFragment(link)).toThrow(why);
});
