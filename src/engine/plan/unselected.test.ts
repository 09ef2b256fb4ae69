import { expect, test } from 'vitest';
import { planRelease } from '../index.ts';
import { withValueAt } from '../value/path.ts';
import { object } from '../testing/objects.ts';

const service = (selector, metadata?) =>
  object('v1', 'Service', { spec: { selector, ports: [{ port: 80 }] } }, metadata);
const workload = (labels, matchLabels = labels, [apiVersion, kind] = ['apps/v1', 'Deployment']) =>
  object(apiVersion, kind, {
    spec: {
      selector: { matchLabels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'app', image: 'app:1' }] } },
    },
  });
const [OLD, NEW] = [{ app: 'old' }, { app: 'new' }];
const BLUE = { ...OLD, colour: 'blue' };

const messagesOf = (original, modified) =>
  planRelease({ sender: 'helm3', original, modified })
    .objects.flatMap(({ findings }) => findings)
    .filter(({ code }) => code === 'selects-no-pods')
    .map(({ message }) => message);

test.each([
  [
    'its workload is refused',
    [service(NEW), workload(NEW)],
    /changes even though Deployment `demo` does not/,
  ],
  ['only its selector changes', [service(NEW), workload(BLUE, OLD)], /no longer agree/],
  ['only the pods’ labels change', [service(BLUE), workload(OLD)], /no longer agree/],
  ['its workload is deleted', [service(BLUE)], /is deleted/],
])('a Service loses its pods if %s', (_, modified, words) => {
  expect(messagesOf([service(BLUE), workload(BLUE, OLD)], modified)).toEqual([expect.stringMatching(words)]);
});

test.each([
  ['both change together', [service({ colour: 'red' }), workload({ ...OLD, colour: 'red' }, OLD)]],
  ['a custom workload takes over', [service(BLUE), workload(BLUE, OLD, ['argoproj.io/v1alpha1', 'Rollout'])]],
  ['a controller adds the label', [service({ ...OLD, 'pod-template-hash': 'a' }), workload(BLUE, OLD)]],
  ['it gives up its selector', [service(undefined), workload(BLUE, OLD)]],
  ['it is deleted too', []],
])('a Service is no trouble if %s', (_, modified) => {
  expect(messagesOf([service(BLUE), workload(BLUE, OLD)], modified)).toEqual([]);
});

test('nothing is said of a Service whose pods were never in the release', () => {
  const elsewhere = { namespace: 'other' };
  expect(
    messagesOf([service(OLD, elsewhere), workload(OLD)], [service(NEW, elsewhere), workload(OLD)]),
  ).toEqual([]);
});

const aimedAt = (targetPort) => withValueAt(service(OLD), ['spec', 'ports', 0, 'targetPort'], targetPort);
const listening = (name, base = workload(OLD)) =>
  withValueAt(base, ['spec', 'template', 'spec', 'containers', 0, 'ports'], [{ name, containerPort: 8080 }]);

test.each([
  ['only the Service renames it', [aimedAt('web'), listening('http')], [/No container of Deployment `demo`/]],
  ['only the pods rename it', [aimedAt('http'), listening('web')], [/No container of Deployment `demo`/]],
  ['both do, and the workload is refused', [aimedAt('web'), listening('web', workload(BLUE))], [/old ports/]],
  ['both do', [aimedAt('web'), listening('web')], []],
  ['the Service takes its number', [aimedAt(8080), listening('web')], []],
])('a named port, if %s', (_, modified, words) => {
  expect(messagesOf([aimedAt('http'), listening('http')], modified)).toEqual(
    words.map((each) => expect.stringMatching(each)),
  );
});

test('nothing is said of a port that led nowhere before', () => {
  expect(messagesOf([aimedAt('metrics'), listening('http')], [aimedAt('metrics'), listening('web')])).toEqual(
    [],
  );
});
