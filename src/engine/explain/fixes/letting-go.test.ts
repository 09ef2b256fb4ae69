import { expect, test } from 'vitest';
import { app, deployment, findingsOf, ran } from '../../testing/objects.ts';

const file = (image, spec = { replicas: 2 }) => deployment({ containers: [app({ image })] }, spec);
function scaledByHand(strategy, deployedBy = strategy) {
  const original = file('web:1');
  const deployed = ran({ strategy: deployedBy, modified: original }).after;
  const live = ran({ strategy: 'merge-patch', live: deployed, patch: { spec: { replicas: 5 } } }).after;
  return { strategy, original, modified: file('web:2'), live };
}
const finding = (input, wanted) => findingsOf(input).find(({ code }) => code === wanted);
const withoutReplicas = (input) => ({ ...input, modified: file('web:2', {}) });

test.each([
  ['helm3', 'helm3', /write Live’s value/, 1],
  ['kubectl-apply', 'kubectl-apply', /out of the last-applied annotation/, 1],
  ['argocd', 'argocd', /out of the last-applied annotation/, 1],
  ['argocd', 'helm3', /has, take it out of the file\./, 5],
])(
  'under %s after %s, leaving a field out is advised only if that keeps it',
  (sender, first, advice, left) => {
    const input = scaledByHand(sender, first);
    expect(finding(input, 'set-back').message).toMatch(advice);
    expect(ran(withoutReplicas(input)).after.spec.replicas).toBe(left);
  },
);

test('drift does not advise taking out of Git what a sync would then remove', () =>
  expect(finding(scaledByHand('argocd'), 'drift').message).not.toMatch(/out of Git/));

test('Helm has no record to edit, so `replicas` stays in the file', () =>
  expect(finding(withoutReplicas(scaledByHand('helm3')), 'scaled-to-default').message).toMatch(
    /keep it in your file with Live’s value/,
  ));

test('the annotation is for a Live that has one', () =>
  expect(finding(withoutReplicas(scaledByHand('kubectl-apply')), 'scaled-to-default').snippet).toContain(
    'edit-last-applied',
  ));

test('a field that the Application ignores needs `RespectIgnoreDifferences`', () => {
  const ignoring = (pointer) => ({
    ...scaledByHand('argocd'),
    settings: `ignoreDifferences: [{group: apps, kind: Deployment, jsonPointers: [${pointer}]}]`,
  });
  const { message, fixes } = finding(ignoring('/spec/replicas'), 'set-back');
  expect(message).toContain('RespectIgnoreDifferences=true');
  expect(ran({ ...ignoring('/spec/replicas'), ...fixes[0].change }).after.spec.replicas).toBe(5);
  expect(fixes[0].label).toContain('RespectIgnoreDifferences');
  expect(finding(ignoring('/spec/paused'), 'set-back').message).not.toContain('RespectIgnoreDifferences');
});

test('force goes by the tool’s own flag', () =>
  expect(finding(scaledByHand('helm4'), 'field-conflict').fixes.map(({ label }) => label)).toContain(
    'Force with `--force-conflicts`',
  ));
