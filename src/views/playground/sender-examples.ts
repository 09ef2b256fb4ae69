import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import type { Example } from '../../ui/ViewFrame.tsx';
import { app, deploymentSpec } from '../example-objects.ts';
import { EXAMPLES } from './examples.ts';
import { STRATEGY_EXAMPLES } from './strategy-examples.ts';

const stream = (...documents: string[]) => documents.join('---\n');

const object = (apiVersion: string, kind: string, name: string, metadata: string, body: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n  namespace: shop\n${metadata}${body}`;

const web = ({ metadata = '', replicas = 2, version = '1.0', rest = '' }) =>
  object(
    'apps/v1',
    'Deployment',
    'web',
    metadata,
    deploymentSpec(`  replicas: ${replicas}\n`, app(version, rest)),
  );

const settings = (name: string, metadata = '', data = '  mode: fast\n') =>
  object('v1', 'ConfigMap', name, metadata, `data:\n${data}`);

const queue = (workers: number, metadata = '') =>
  object('example.com/v1', 'Queue', 'orders', metadata, `spec:\n  workers: ${workers}\n`);

const BY_HELM = `  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: shop
    meta.helm.sh/release-namespace: shop
`;
const BY_HELM_RELEASE = BY_HELM.replace(
  '  annotations:',
  '    helm.toolkit.fluxcd.io/name: shop\n    helm.toolkit.fluxcd.io/namespace: shop\n$&',
);
const BY_FLUX = `  labels:
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
`;

const entry = (manager: string, operation: string, fields: string) =>
  `    - manager: ${manager}
      operation: ${operation}
      apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1: {"f:data": {${fields}}}
`;
const ownedBy = (...entries: string[]) => `  managedFields:\n${entries.join('')}`;

export const SENDER_EXAMPLES: Example<PlaygroundInputs>[] = [
  {
    title: 'Helm 3: an upgrade after hand edits',
    summary: 'The Deployment is scaled back, but the edit to the custom resource outlives the upgrade.',
    inputs: playground({
      strategy: 'helm3',
      original: stream(web({}), queue(3), settings('legacy')),
      modified: stream(web({ version: '1.1' }), queue(3), settings('flags')),
      live: stream(web({ metadata: BY_HELM, replicas: 5 }), queue(8, BY_HELM), settings('legacy', BY_HELM)),
    }),
  },
  {
    title: 'Helm 4: a conflict halfway',
    summary: 'Server-side apply refuses the field that was edited by hand, and the upgrade fails part done.',
    inputs: playground({
      strategy: 'helm4',
      original: stream(settings('flags'), settings('limits'), settings('legacy')),
      modified: stream(settings('flags'), settings('limits', '', '  mode: strict\n')),
      live: stream(
        settings(
          'flags',
          BY_HELM + ownedBy(entry('helm', 'Apply', ''), entry('kubectl-edit', 'Update', '"f:mode": {}')),
          '  mode: safe\n',
        ),
        settings('limits', BY_HELM + ownedBy(entry('helm', 'Apply', '"f:mode": {}'))),
        settings('legacy', BY_HELM + ownedBy(entry('helm', 'Apply', '"f:mode": {}'))),
      ),
    }),
  },
  {
    title: 'Argo CD: for ever OutOfSync',
    summary: 'An autoscaler sets `replicas`, which Git sets too. Each sync undoes its work.',
    inputs: playground({
      strategy: 'argocd',
      original: web({}),
      modified: web({}),
      live: web({
        metadata: '  annotations:\n    argocd.argoproj.io/tracking-id: shop:apps/Deployment:shop/web\n',
        replicas: 6,
      }),
    }),
  },
  {
    title: 'Flux: a hand edit and a prune',
    summary: 'A key added with kubectl is removed, although Git never had it. What left Git is deleted.',
    inputs: playground({
      strategy: 'flux',
      options: { prune: true },
      original: stream(settings('flags'), settings('legacy')),
      modified: settings('flags'),
      live: stream(
        settings(
          'flags',
          BY_FLUX +
            ownedBy(
              entry('kustomize-controller', 'Apply', '"f:mode": {}'),
              entry('kubectl-edit', 'Update', '"f:debug": {}'),
            ),
          '  mode: fast\n  debug: "on"\n',
        ),
        settings('legacy', BY_FLUX),
      ),
    }),
  },
  {
    title: 'Flux HelmRelease: no conflict',
    summary: 'The hand edit that would stop Helm 4 is overwritten, as helm-controller forces every apply.',
    inputs: playground({
      strategy: 'flux-helm',
      original: settings('flags'),
      modified: settings('flags'),
      live: settings(
        'flags',
        BY_HELM_RELEASE +
          ownedBy(entry('helm-controller', 'Apply', ''), entry('kubectl-edit', 'Update', '"f:mode": {}')),
        '  mode: safe\n',
      ),
    }),
  },
  {
    title: 'kustomize: two silent failures',
    summary: 'A port without its `containerPort` is ignored, and a misspelt target patches nothing.',
    inputs: playground({
      strategy: 'kustomize',
      original: stream(
        web({ rest: '          ports:\n            - {name: http, containerPort: 80}\n' }),
        settings('flags'),
      ),
      modified: `apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop}
      spec:
        template:
          spec:
            containers:
              - name: app
                image: shop/web:1.1
                ports:
                  - {name: http, hostPort: 8080}
  - target: {kind: ConfigMap, name: flag}
    patch: |
      - {op: replace, path: /data/mode, value: safe}
`,
    }),
  },
  {
    title: 'Update: an operator that never rests',
    summary: 'Each update drops an annotation, Kubernetes puts it back, and that wakes the operator again.',
    inputs: playground({
      strategy: 'update',
      options: { sender: 'client', manager: 'shop-operator' },
      original: web({}),
      modified: web({}),
      live: web({
        metadata: '  generation: 7\n  annotations:\n    deployment.kubernetes.io/revision: "1"\n',
      }),
    }),
  },
];

export const ALL_EXAMPLES = [...EXAMPLES, ...STRATEGY_EXAMPLES, ...SENDER_EXAMPLES];
