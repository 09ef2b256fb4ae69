import { expect, test } from 'vitest';
import { runTimeline } from '../index.ts';
import { listFindings, withValueAt } from '../internal.ts';
import { crdOf } from '../testing/crds.ts';
import { app, deployment, object, ran } from '../testing/objects.ts';

const claim = (storageClassName, annotations = undefined) =>
  object(
    'v1',
    'PersistentVolumeClaim',
    {
      spec: { storageClassName, accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    },
    annotations && { annotations },
  );
const service = (clusterIP) => object('v1', 'Service', { spec: { clusterIP, ports: [{ port: 80 }] } });
const crd = crdOf('Shelf', {});
const findingOf = (code, input) => listFindings(ran(input)).find((finding) => finding.code === code);

test.each([
  [
    crd,
    withValueAt(crd, ['spec', 'versions', 0, 'name'], 'v2'),
    /storedVersions.*deletes every object of its kind/,
  ],
  [crd, withValueAt(crd, ['spec', 'scope'], 'Cluster'), /second CRD.*deletes every object of its kind/],
  [claim('slow'), claim('fast'), /second claim.*destroys its volume’s data/],
])('what holds data is kept, and never advised to be made again (%#)', (original, modified, says) => {
  const { message } = findingOf('immutable-field', { strategy: 'merge-patch', original, modified });
  expect(message).toMatch(says);
  expect(message).not.toMatch(/make it again/);
});

test('advice to make an object again comes with its cost', () => {
  const input = { strategy: 'merge-patch', original: service('10.96.0.5'), modified: service('10.96.0.6') };
  expect(findingOf('immutable-field', input).message).toMatch(/make it again\. Deleting it cuts its traffic/);
});

test.each([
  { strategy: 'flux', replace: true, modified: claim('fast') },
  {
    strategy: 'argocd',
    modified: claim('slow', { 'argocd.argoproj.io/sync-options': 'Replace=true,Force=true' }),
  },
  { strategy: 'argocd', modified: claim('slow', { 'argocd.argoproj.io/hook': 'PreSync' }) },
  { strategy: 'helm3', modified: claim('slow', { 'helm.sh/hook': 'pre-upgrade' }) },
])('$strategy deleting a claim is an error that names the cost (%#)', (input) => {
  expect(findingOf('recreated', { ...input, live: claim('slow') })).toMatchObject({
    severity: 'error',
    message: expect.stringContaining('destroys its volume’s data'),
  });
});

test.each([
  ['me', undefined],
  ['another', 'list-replaced'],
])('replacing `args` that %s applied gives the finding %s', (manager, code) => {
  const [before, modified] = ['info', 'debug'].map((level) =>
    deployment({ containers: [app({ args: [level] })] }),
  );
  const [{ object: live }] = runTimeline({ steps: [{ action: 'apply', manager, object: before }] });
  const findings = listFindings(ran({ strategy: 'apply', manager: 'me', force: true, live, modified }));
  expect(findings.find((finding) => finding.code === 'list-replaced')?.code).toBe(code);
});
