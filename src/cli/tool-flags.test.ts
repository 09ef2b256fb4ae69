import { expect, test } from 'vitest';
import { inOurSpelling } from './tool-flags.ts';

test.each([
  ['helm3', '--install --force --kube-context=lab', '--replace --context=lab'],
  ['helm4', '--force-conflicts --server-side=auto', '--force'],
  ['helm4', '--force-replace --server-side=false', '--replace --server-side=false'],
  ['kubectl-apply', '--server-side --force-conflicts', '--server-side=true --force'],
  ['argocd', '--force --replace --dest-namespace shop', '--recreate --replace --namespace shop'],
  ['flux', '--force --prune=true --target-namespace=shop', '--replace --prune --namespace=shop'],
  ['flux', '--prune=false -- --force', '-- --force'],
  ['flux-helm', '--release-name web --create-target-namespace', '--release web --create-namespace'],
])('%s: %s', (sender, given, ours) =>
  expect(inOurSpelling(['--sender', sender, ...given.split(' ')]).slice(2)).toEqual(ours.split(' ')),
);
