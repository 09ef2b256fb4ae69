import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ALL_PARTS, PatchError } from '../engine/internal.ts';
import { clientLogOf, fightingVersions, storedDeployment, watchOf } from '../engine/testing/logs.ts';
import { createReportCache } from '../report/cache.ts';
import { reportOnEvidence, withEvidence } from '../report/printed/evidence.ts';
import { reportOnFiles } from '../report/printed/report.ts';
import { readSavedFile } from '../state/saved-file.ts';
import { readArguments } from './arguments.ts';
import { blamingEvidence, readGivenEvidence, savedFileOfEvidence, withSenderOf } from './evidence.ts';
import { exitCodeOf } from './exit.ts';
import { readQuestion } from './question.ts';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-evidence-'));
afterAll(() => rmSync(folder, { recursive: true }));

const live = storedDeployment({ manager: 'scaler', replicas: 7 }, 1);
const manifest = (replicas) =>
  JSON.stringify({
    ...live,
    metadata: { name: 'api', namespace: 'lab' },
    spec: { ...live.spec, replicas },
    status: undefined,
  });
for (const [name, text] of Object.entries({
  conflict: 'error: Apply failed with 1 conflict: conflict with "scaler" using apps/v1: .spec.replicas',
  denial: 'Error from server: admission webhook "check.example.com" denied the request: no',
  timeout: 'Unable to connect to the server: i/o timeout',
  watch: watchOf(fightingVersions(5)),
  cut: clientLogOf(
    '{"kind":"Deployment","metadata":{"na [truncated 900 chars]',
    '{"spec":{"replicas":-1}}',
    '422 Unprocessable Entity',
    '{"kind":"Status","code":422,"message":"Deployment.apps \\"api\\" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0"}',
  ),
  live: JSON.stringify(live),
  sent: manifest(2),
  cured: manifest(7),
}))
  writeFileSync(join(folder, name), text);

/** `@` is the folder of those files. */
async function read(line) {
  const [cache, request] = [
    createReportCache(ALL_PARTS),
    readArguments(line.replaceAll('@', `${folder}/`).split(' ')) as any,
  ];
  return { cache, request, given: await readGivenEvidence(cache, request) };
}

test.each([
  ['@conflict', 1],
  ['@timeout', 0],
  ['@watch', 0],
  ['@watch --fail-on warning', 1],
  ['@watch --fail-on warning --ignore fight', 0],
])('`--evidence %s` exits %i', async (line, code) => {
  const { request, given } = await read(`-o json --evidence ${line}`);
  expect(exitCodeOf(reportOnEvidence(given), request.failOn)).toBe(code);
});

test.each([
  ['@conflict -f @sent --live @live', 'for the same reason'],
  ['@conflict -f @cured --live @live', 'do not get the error’s refusal'],
  ['@conflict -f @cured', 'Give Live too'],
  ['@denial -f @cured --live @live', 'a cure only if'],
])('`--evidence %s` compares the files with the error', async (line, note) => {
  const { cache, request, given } = await read(`-o json --evidence ${line}`);
  const run = reportOnFiles(cache, await readQuestion(cache, withSenderOf(given, request)));
  expect(withEvidence(run, reportOnEvidence(given)).notes[0]).toContain(note);
});

test('a watch opens in Timeline, and takes no manifest', async () => {
  const { given } = await read('--evidence @watch');
  expect(readSavedFile(savedFileOfEvidence(given))).toMatchObject({ view: 'timeline', inputs: { at: 4 } });
  await expect(read('--evidence @watch -f @sent')).rejects.toThrow('holds its own objects');
});

test('where a log has Live cut short, the command that prints it names the object', async () => {
  const { objects } = reportOnEvidence((await read('-o json --evidence @cut')).given);
  expect(objects[0].findings[0].snippet).toMatch(/^kubectl get deployments?\.apps api -n lab /);
});

test.each([
  ['conflict', /conflict holds an error or a log.*--evidence/],
  ['cut', /cut holds an error or a log.*--evidence/],
  ['sent', /^unreadable$/],
])('the file `%s`, given as a manifest, is blamed only if it is evidence', async (name, words) => {
  const { cache, request } = await read(`-o text @${name}`);
  const { modified } = await readQuestion(cache, request);
  expect(blamingEvidence(cache, modified, new PatchError('syntax', 'unreadable')).message).toMatch(words);
});
