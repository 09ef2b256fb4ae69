import { expect, test } from 'vitest';
import { formatDocument, runTimeline } from '../engine/index.ts';
import { ALL_PARTS } from '../engine/internal.ts';
import { configMap } from '../engine/testing/objects.ts';
import { playground } from '../inputs/playground.ts';
import { createReportCache } from './cache.ts';
import { presentRecommendation } from './recommendation.ts';

const [{ object }] = runTimeline({
  steps: [{ action: 'apply', manager: 'robot', object: configMap({ a: '1', b: '1' }) }],
});
const shown = (inputs) =>
  presentRecommendation(
    createReportCache(ALL_PARTS),
    playground({ live: formatDocument(object, 'yaml'), modified: 'data: {a: "2"}', ...inputs }),
  );

test('a recommended patch says whose value it overwrites, and has its dry run', () => {
  const { effects, commands } = shown({}).request;
  expect(effects).toEqual([expect.stringContaining('`robot`')]);
  expect([commands.real.includes('--dry-run=server'), commands.dryRun.includes('--dry-run=server')]).toEqual([
    false,
    true,
  ]);
});

test("a patch of the user's own, as a fix leaves one, is the command, whatever Modified says", () => {
  const { request, undo, advice } = shown({ strategy: 'merge-patch', patch: 'data: {b: null}' });
  expect(request.commands.real).toContain('{"data":{"b":null}}');
  expect([undo.commands.real.includes('{"data":{"b":"1"}}'), advice]).toEqual([true, undefined]);
});

test('the undo goes where the pasted command went, and is a dry run if that was', () => {
  const options = { command: { context: 'prod', dryRun: 'server' } };
  const { undo } = shown({ strategy: 'merge-patch', patch: 'data: {b: null}', options });
  expect(undo.commands.real).toMatch(/--context=prod .*--dry-run=server/);
});

test('a chosen context reaches the request and its undo', () => {
  const { request, undo } = shown({ options: { context: 'prod' } });
  for (const { commands } of [request, undo]) expect(commands.real).toContain('--context=prod');
});

test('a manifest that is applied removes here what its apply removes', () => {
  const modified = formatDocument(configMap({ a: '1' }), 'yaml');
  const { request } = shown({ modified, strategy: 'apply', options: { manager: 'robot' } });
  expect(request.change.patch).toEqual({ data: { b: null } });
});
