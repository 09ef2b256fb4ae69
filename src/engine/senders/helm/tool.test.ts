import { expect, test } from 'vitest';
import { planRelease } from '../../index.ts';
import { HELM_ROWS, releaseOfRow } from '../../testing/helm-releases.ts';
import { app, object } from '../../testing/objects.ts';
import { annotated, deployedBy, fatesOf, menu } from '../../testing/releases.ts';

const stored = ({ objects }) => objects.flatMap(({ after }) => after ?? []);

// `scripts/cluster/helm.test.ts` plays the same rows with the real programs.
test.each(HELM_ROWS)('$title', ({ fates, made = [], ...row }) => {
  const { sender, options, before } = row;
  const others = stored(
    planRelease({ sender: 'apply', options: { namespace: options.namespace }, modified: made }),
  );
  const installed = before ? stored(planRelease(releaseOfRow({ sender, options, ...before }, []))) : [];
  const { objects } = planRelease(releaseOfRow(row, [...others, ...installed]));
  expect(objects.map(({ change }) => change)).toEqual(fates);
});

test('with no Original, Live tells an upgrade from an install', () => {
  const [a, hook] = [menu('a'), annotated(menu('hook'), { 'helm.sh/hook': 'pre-install' })];
  const fates = (live) => fatesOf(planRelease({ sender: 'helm3', modified: [a, hook], live }));
  expect(fates([])).toEqual(['hook create', 'a create']);
  expect(fates(deployedBy('helm3', [a]))).toEqual(['a unchanged', 'hook unchanged']);
});

test('a hook that goes once it has succeeded is there for the next hook', () => {
  const hook = (manifest, weight) =>
    annotated(manifest, {
      'helm.sh/hook': 'pre-install',
      'helm.sh/hook-delete-policy': 'hook-succeeded',
      'helm.sh/hook-weight': weight,
    });
  const spec = {
    template: { spec: { serviceAccountName: 'demo', restartPolicy: 'Never', containers: [app()] } },
  };
  const modified = [
    hook(object('v1', 'ServiceAccount'), '0'),
    hook(object('batch/v1', 'Job', { spec }), '1'),
  ];
  const { objects } = planRelease({
    sender: 'helm3',
    modified,
    surroundings: { objects: [], complete: true },
  });
  expect(objects[1].pods).toMatchObject({ wanted: 1, created: 1 });
});
