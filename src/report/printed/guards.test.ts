import { expect, test } from 'vitest';
import { ALL_PARTS } from '../../engine/internal.ts';
import { createReportCache } from '../cache.ts';
import { titleOf } from './outline.ts';
import { reportOnFiles } from './report.ts';
import { asText } from './text.ts';
import { verdictOf } from './verdict-table.ts';

const file = (name, text) => [{ name, text }];
const RESTRICTED =
  'apiVersion: v1\nkind: Namespace\nmetadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted}}\n';
const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {a: b}}
  template:
    metadata: {labels: {a: b}}
    spec:
      containers:
        - {name: app, image: web}
`;
const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: Zq8-plum-41x}\n';
const podWith = (image) =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {tolerations: [{key: a, operator: Exists}], containers: [{name: a, image: ${image}}]}\n`;

const reportOn = (inputs) =>
  reportOnFiles(createReportCache(ALL_PARTS), {
    sender: 'kubectl-apply',
    options: {},
    ignore: [],
    ...inputs,
  });

test.each([
  ['alone', WEB],
  ['beside a Secret', `${WEB}---\n${SECRET}`],
])('a workload without pods is told, %s', (_, text) => {
  const report = reportOn({ modified: file('web.yaml', text), surroundings: file('ns.yaml', RESTRICTED) });
  expect(report.succeeded).toBe(true);
  expect(report.objects[0].pods).toEqual({
    wanted: 1,
    created: 0,
    message: expect.stringContaining('violates PodSecurity'),
  });
  const printed = asText(report, false);
  expect(printed).toMatch(/1 workload lacks pods.*\nGuards: Pod Security\. Pods admitted: 0 of 1\./);
  expect(printed.match(/violates? PodSecurity/g)).toHaveLength(1);
  expect(printed).toContain('✕ Deployment default/web: created, but no pods');
  expect(printed).toMatch(/web\.yaml:10: error: Pod Security refuses its pods[^]*Fix: Add the missing/);
});

test('kustomize’s output meets no guard', () => {
  const report = reportOn({
    sender: 'kustomize',
    original: file('base.yaml', `${RESTRICTED}---\n${WEB}`),
    modified: file(
      'patch.yaml',
      'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}\n',
    ),
  });
  expect(report.objects[0].change).toBe('update');
  expect(JSON.stringify(report)).not.toMatch(/"pods"|"guards"|pod-security"/);
});

test('what admission adds to a new Pod is folded', () => {
  const { guards, objects } = reportOn({ modified: file('p.yaml', podWith('a')) });
  const [{ diff, findings, unchecked }] = objects;
  expect([guards, findings, unchecked]).toEqual(['No guards given', [], []]);
  expect(diff.join('\n')).toMatch(/key: a[^]*added by admission/);
  expect(diff.join('\n')).not.toMatch(/kube-api-access|not-ready/);
});

test.each(['kubectl-apply', 'apply', 'helm3', 'helm4', 'argocd'])('under %s, it is no leftover', (sender) => {
  const { objects } = reportOn({
    sender,
    original: file('a.yaml', podWith('a')),
    modified: file('b.yaml', podWith('b')),
  });
  expect(objects[0].findings.filter(({ title }) => title.includes('meant to remove'))).toEqual([]);
});

test('a refusal that turns on assumed owners says so in its heading and its verdict', () => {
  const counted = (replicas) => WEB.replace('spec:\n', `spec:\n  replicas: ${replicas}\n`);
  const report = reportOn({
    sender: 'apply',
    modified: file('web.yaml', counted(1)),
    live: file('live.yaml', counted(3)),
  });
  expect(titleOf(report.objects[0])).toContain('refused with 409, depending on its owners');
  expect(verdictOf(report)).toMatch(/^This may fail/);
});
