import { expect, test } from 'vitest';
import { planRelease } from '../index.ts';
import { withoutEntries } from '../server/managers/entries.ts';
import { app, deployment, object } from '../testing/objects.ts';

const HOME = { namespace: 'default' };
const service = object('v1', 'Service', { spec: { ports: [{ port: 80 }] } }, { ...HOME, annotations: null });
const web = (image, cpu = '1000m', spec = {}) =>
  deployment(
    { nodeSelector: null, containers: [app({ image, resources: { limits: { cpu } } })] },
    spec,
    HOME,
  );
const chart = (...settings) => [web(...settings), service];
const codesOf = ({ objects }) => objects.flatMap(({ findings }) => findings.map(({ code }) => code));
const installed = (sender, modified) =>
  planRelease({ sender, modified, live: [] }).objects.map(({ after }) => after);

test.each(['kubectl-apply', 'apply', 'helm3', 'helm4', 'argocd', 'flux'])(
  'an ordinary upgrade by %s restarts pods, and has no finding',
  (sender) => {
    const [original, modified] = [chart('web:1'), chart('web:2')];
    const stored = installed(sender, original);
    expect(stored).not.toContain(null);
    for (const live of [undefined, stored, stored.map(withoutEntries)]) {
      const plan = planRelease({ sender, original, modified, live });
      expect(codesOf(plan)).toEqual([]);
      expect(plan.objects.filter(({ restartsPods }) => restartsPods)).toMatchObject([{ kind: 'Deployment' }]);
    }
  },
);

test('a difference in form is told when the upgrade brings it, or nothing else changes', () => {
  const sent = (modified) =>
    codesOf(planRelease({ sender: 'kubectl-apply', original: chart('web:1'), modified }));
  expect(sent(chart('web:2', '2000m'))).toEqual(['stored-differently']);
  expect(sent(chart('web:1'))).toContain('stored-differently');
});

test('pods that do not restart at once say when', () => {
  const [original, modified] = ['web:1', 'web:2'].map((image) => [web(image, '1', { paused: true })]);
  expect(planRelease({ sender: 'apply', original, modified }).objects).toMatchObject([
    { restartsPods: false, reason: 'The pods are replaced once the rollout is resumed.' },
  ]);
});
