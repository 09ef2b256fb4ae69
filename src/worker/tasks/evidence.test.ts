import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_PARTS, attempt, PatchError, readEvidence } from '../../engine/internal.ts';
import {
  auditEvent,
  auditLogOf,
  clientLogOf,
  fightingVersions,
  storedDeployment,
  watchOf,
} from '../../engine/testing/logs.ts';
import { playground } from '../../inputs/playground.ts';
import { timeline } from '../../inputs/timeline.ts';
import { createReportCache } from '../../report/cache.ts';
import { reportOnEvidence } from '../../report/printed/evidence.ts';
import { asText } from '../../report/printed/text.ts';
import { share } from '../../sharing/share.ts';
import { lazyParts } from '../parts.ts';
import { diagnose, take, takeAny } from './evidence.ts';
import { chart, compute, explain, makeOwn } from './timeline.ts';

const cache = createReportCache(ALL_PARTS);
const printed = (text) => {
  const cluster = cache.cluster;
  return reportOnEvidence({ evidence: readEvidence(text, cluster), cluster, live: [], ignore: [] });
};
const timelineOf = async (text) => timeline((await lazyParts.run(() => take({ text }))).scene.inputs);

const VERSIONS = fightingVersions(5);
const LIVE = JSON.stringify(storedDeployment(VERSIONS[0], 1));
const REFUSAL =
  'Deployment.apps "api" is invalid: spec.selector: Invalid value: {"matchLabels":{"a":"b"}}: field is immutable';
const secretEvent = (manager, value, version) => {
  const object = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db', resourceVersion: String(version) },
    data: { pw: btoa(value) },
  };
  return auditEvent({
    requestURI: `/api/v1/namespaces/lab/secrets/db?fieldManager=${manager}`,
    requestObject: { stringData: { pw: value } },
    responseObject: object,
  });
};
const SECRET_LOG = [1, 2, 3, 4, 5]
  .map((turn) => secretEvent(`m${turn % 2}`, `t0ps3cret-${turn % 2}`, turn))
  .join('');

const TEXTS = [
  watchOf(VERSIONS),
  auditLogOf(VERSIONS),
  SECRET_LOG,
  clientLogOf(
    LIVE,
    '{"spec":{"selector":{"matchLabels":{"a":"b"}}}}',
    '422 Invalid',
    JSON.stringify({ kind: 'Status', message: REFUSAL }),
  ),
  `Error: UPGRADE FAILED: cannot patch "api" with kind Deployment: ${REFUSAL} && Apply failed with 1 conflict: conflict with "a" using v1: .spec.x[name="b"].c`,
];
const PIECES = [
  '',
  '\n',
  '"',
  '\\',
  '{',
  '}',
  '[',
  ']',
  ': ',
  'null',
  '0',
  '---\n',
  '__proto__',
  '%',
  '/',
  '\n\t',
  '\u2028',
];

/** A text with stretches cut out, overwritten or repeated, or with values of another type. */
const mangled = fc
  .tuple(
    fc.constantFrom(...TEXTS),
    fc.array(fc.tuple(fc.nat(), fc.nat(60), fc.constantFrom(...PIECES), fc.nat(2)), { maxLength: 6 }),
  )
  .map(([text, edits]) =>
    edits.reduce((rest, [place, length, piece, how]) => {
      const at = place % (rest.length + 1);
      if (how === 0) return rest.slice(0, at) + piece + rest.slice(at + length);
      if (how === 1) return rest.slice(0, at + length) + rest.slice(at);
      return (
        rest.slice(0, at) +
        rest
          .slice(at)
          .replace(/(": ?|: )(?:"[^"]*"|\w+|\{\})/, `$1${['null', '[]', '7', '{}', '""'][length % 5]}`)
      );
    }, text),
  );

test('no mangled error or log ends in a fault of our own, on the screen or in print', async () => {
  const property = fc.asyncProperty(mangled, async (text) => {
    const report = attempt(() => printed(text));
    if (!(report instanceof PatchError)) expect(asText(report, false)).not.toMatch(/undefined|\[object /);
    await lazyParts.run(() => {
      const scene = (take({ text }) ?? takeAny({ text, hasError: false }))?.scene;
      if (scene?.view === 'playground') diagnose(playground(scene.inputs));
      if (scene?.view !== 'timeline') return;
      const inputs = timeline(scene.inputs);
      for (const task of [compute, explain, chart]) task(inputs);
      makeOwn({ inputs, last: inputs.steps.length });
    });
  });
  await fc.assert(property, { seed: 24, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
});

test('a Secret in a log is hidden in print and in a link', async () => {
  const leak = /t0ps3cret|dDBwczNjcmV0/;
  const report = printed(SECRET_LOG);
  expect(report.objects[0].findings).toMatchObject([{ code: 'fight' }]);
  expect(JSON.stringify(report)).not.toMatch(leak);

  const inputs = await timelineOf(SECRET_LOG);
  expect(JSON.stringify(inputs)).toMatch(leak);
  const { scene } = share(cache, { view: 'timeline', inputs }, { secrets: true, credentials: false });
  expect(JSON.stringify(scene)).not.toMatch(leak);
});

test('the steps of a watch, made the user’s own, have the same effects and the same fight', async () => {
  const observed = await timelineOf(watchOf(VERSIONS));
  const own = {
    ...observed,
    ...(await lazyParts.run(() => makeOwn({ inputs: { ...observed, at: 1 }, last: 9 }))),
  };
  expect(own.steps.map(({ observed: seen, manager, body }) => [seen, manager, body])).toEqual(
    [7, 2, 7, 2].map((count) => [
      undefined,
      count === 7 ? 'scaler' : 'release',
      `spec:\n  replicas: ${count}\n`,
    ]),
  );
  for (const inputs of [observed, own])
    expect(
      (await lazyParts.run(() => explain(inputs))).findings.filter(({ code }) => code === 'fight'),
    ).toHaveLength(1);
});

test.each([
  [`kubectl patch deploy api -p '{"spec":{"selector":{}}}'\n${REFUSAL}`, ['patch', 'evidence']],
  [LIVE, ['live']],
  ['stringData: {pw: a}', ['modified']],
  ['apiVersion: v1\nkind: Secret\ndata: [', ['modified']],
])('the box sorts %j into %j', async (text, panes) => {
  const { scene } = await lazyParts.run(() => take({ text }) ?? takeAny({ text, hasError: false }));
  expect(['modified', 'live', 'patch', 'evidence'].filter((pane) => scene.inputs[pane])).toEqual(panes);
});
