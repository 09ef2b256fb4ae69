import { expect, test } from 'vitest';
import { createCluster } from '../../library/clusters.ts';
import {
  auditEvent,
  auditLogOf,
  clientLogOf,
  fightingVersions,
  storedDeployment,
  watchOf,
} from '../../testing/logs.ts';
import { formatDocument } from '../../text/format.ts';
import { describeWrite } from '../changes.ts';
import { readEvidence, recognizeEvidence } from '../read.ts';

const cluster = createCluster();
const read = (text) => readEvidence(text, cluster) as any;
const stepsOf = ({ writes, schema }) =>
  writes.map((write) => `${write.manager}: ${describeWrite(write, schema)}`);

const VERSIONS = fightingVersions(5);
const objects = VERSIONS.map((version, index) => storedDeployment(version, index + 1));
const events = objects.map((object, index) => ({ object, type: index === 0 ? 'ADDED' : 'MODIFIED' }));
const AUDIT = auditLogOf(VERSIONS.slice(1));
const lines = AUDIT.trimEnd().split('\n');
const timed = lines.map((line, index) => ({
  ...JSON.parse(line),
  stageTimestamp: `2025-03-01T08:00:0${index}Z`,
}));
const TURNS = [
  'scaler: Changes `spec.replicas` from `2` to `7`.',
  'release: Changes `spec.replicas` from `7` to `2`.',
];

test.each(
  Object.entries({
    'a YAML watch': watchOf(VERSIONS),
    'a watch under its prompt, with CRLF':
      `\uFEFF$ kubectl get deploy api -w -o yaml\n${watchOf(VERSIONS)}^C`.replaceAll('\n', '\r\n'),
    'YAML events': events.map((event) => formatDocument(event, 'yaml')).join('---\n'),
    'a JSON watch': objects.map((object) => `${JSON.stringify(object, null, 4)}\n`).join(''),
    'JSON events': events.map((event) => `${JSON.stringify(event)}\n`).join(''),
    'an audit log': AUDIT,
    'an audit log that is cut off at both ends': `${lines[0].slice(50)}\n${AUDIT}${lines[0].slice(0, 90)}`,
    'an audit log behind a prefix': lines.map((line) => `audit.log:${line}\n`).join(''),
    'a log service’s export, newest first': JSON.stringify(
      { events: timed.toReversed().map((event) => ({ message: JSON.stringify(event) })) },
      null,
      2,
    ),
  }),
)('%s gives the writers, the changes and the fight', (_, text) => {
  const [history, other] = read(text).histories;
  expect(other).toBeUndefined();
  expect(stepsOf(history)).toEqual([...TURNS, ...TURNS]);
  expect(history.notes.join()).toContain('only touched `status`');
  expect(history.fights).toMatchObject([
    { code: 'fight', severity: 'warning', address: ['spec', 'replicas'] },
  ]);
});

test('wherever a watch is cut off, nothing seems to be removed', () => {
  const whole = watchOf(VERSIONS.slice(0, 5));
  for (let end = whole.lastIndexOf('---'); end < whole.length; end++)
    expect(TURNS, `cut at ${end}`).toEqual(
      expect.arrayContaining(stepsOf(read(whole.slice(0, end)).histories[0])),
    );
});

test('two objects, or one object twice, are no watch', () => {
  const one = watchOf(VERSIONS.slice(0, 1));
  expect(
    recognizeEvidence(`${one}---\n${one}---\n${watchOf(fightingVersions(1, 'other').slice(1))}`, cluster),
  ).toBeUndefined();
});

test('past 500 steps the latest are kept, and the object with a fight comes first', () => {
  const { histories } = read(auditLogOf([...fightingVersions(2, 'calm'), ...fightingVersions(620)]));
  expect(histories.map(({ subject, writes }) => [subject.name, writes.length])).toEqual([
    ['api', 500],
    ['calm', 2],
  ]);
  expect(histories[0].notes).toContain('Of 620 writes, the latest 500 are kept.');
});

const URI = '/apis/apps/v1/namespaces/lab/deployments/api';

test('a write to scale changes the object, and a dry run does not', () => {
  const scale = (replicas, query = '') =>
    auditEvent({
      requestURI: `${URI}/scale${query}`,
      userAgent: 'keda/v2',
      responseObject: { apiVersion: 'autoscaling/v1', kind: 'Scale', spec: { replicas } },
    });
  const [history] = read(auditLogOf(VERSIONS.slice(1, 2)) + scale(9, '?dryRun=All') + scale(4)).histories;
  expect(stepsOf(history)).toEqual(['keda: Changes `spec.replicas` from `2` to `4`.']);
  expect(history.writes[0].after.metadata.managedFields[0]).toMatchObject({
    manager: 'keda',
    subresource: 'scale',
  });
});

test('an audit log with no bodies names the writer and the refusal, and no change', () => {
  const refused = auditEvent({
    requestURI: URI,
    userAgent: 'b/1',
    responseStatus: { code: 409, message: 'no' },
  });
  const [history] = read(auditEvent({ requestURI: URI, userAgent: 'a/1' }) + refused).histories;
  expect(stepsOf(history)[0]).toBe('a: The log does not show what it changed.');
  expect(history.writes[1]).toMatchObject({ manager: 'b', code: 409, message: 'no' });
  expect(history.notes.join()).toContain('RequestResponse');
});

test('kubectl’s log gives Live, the request and the answer, and no header', () => {
  const [live, after] = [objects[0], objects[2]].map((object) => JSON.stringify(object));
  const evidence = read(clientLogOf(live, '{"spec":{"replicas":7}}', '200 OK', after));
  expect(evidence.histories[0].writes).toMatchObject([
    {
      manager: 'kubectl',
      before: objects[0],
      after: objects[2],
      request: { action: 'merge-patch', patch: { spec: { replicas: 7 } } },
    },
  ]);
  expect(JSON.stringify([evidence.notes, evidence.histories[0].writes])).not.toContain('t0ps3cret');

  const cut = read(
    clientLogOf(`${live.slice(0, 99)} [truncated 300 chars]`, '{"spec":{"replicas":7}}', '200 OK', after),
  );
  expect(cut.notes.join()).toContain('Live cut short');
  expect(cut.histories[0].writes[0].isBeforeKnown).toBe(false);
});
