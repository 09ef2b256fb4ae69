import { describe, expect, test } from 'vitest';
import { formatDocument } from '../../engine/internal.ts';
import { app, configMap, object } from '../../engine/testing/objects.ts';
import { playground } from '../../inputs/playground.ts';
import { analyseCase } from '../../report/case.ts';
import { analyseTimeline } from '../../report/timeline.ts';
import { cache } from '../cache.ts';
import { fromCase } from './timeline.ts';

const yaml = (...documents) => documents.map((document) => formatDocument(document, 'yaml')).join('---\n');

function bothViews(inputs) {
  const screen = playground(inputs);
  const timeline = fromCase(screen);
  return [analyseCase(cache, screen), analyseTimeline(cache, timeline)].map(({ ran }) => ran.run);
}

describe.each(['kubectl-apply', 'apply', 'helm3', 'helm4', 'argocd', 'flux-helm'])('under %s', (strategy) => {
  const namespace = { namespace: 'shop' };
  const [original, modified] = [{ soup: 'leek', bread: 'rye' }, { soup: 'pea' }].map((data) =>
    yaml(configMap(data, namespace)),
  );

  test.each([
    ['no Live', '', { soup: 'pea' }],
    [
      'a Live',
      yaml(configMap({ soup: 'leek', bread: 'rye', tea: 'mint' }, namespace)),
      { soup: 'pea', tea: 'mint' },
    ],
  ])('with %s, the timeline removes what the Playground does', (_, live, data) => {
    const runs = bothViews({ strategy, original, modified, live });
    // Argo CD goes by the annotation in Live, and this Live has none.
    const stored = strategy === 'argocd' && live ? { ...data, bread: 'rye' } : data;
    expect(runs.map(({ after }) => after.data)).toEqual([stored, stored]);
  });
});

const RESTRICTED = object(
  'v1',
  'Namespace',
  {},
  { name: 'shop', labels: { 'pod-security.kubernetes.io/enforce': 'restricted' } },
);
const POD = object('v1', 'Pod', { spec: { containers: [app()] } }, { namespace: 'shop' });

test.each([
  ['the Cluster pane', { crd: yaml(RESTRICTED), modified: yaml(POD) }],
  ['the release', { modified: yaml(RESTRICTED, POD), chosen: 'Pod demo' }],
])('a guard of %s goes along', (_, inputs) => {
  const runs = bothViews({ strategy: 'kubectl-apply', ...inputs });
  expect(runs.map(({ verdict }) => verdict.code)).toEqual([403, 403]);
});
