import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import type { Example } from '../../ui/ViewFrame.tsx';
import { app, crd, deployment } from '../example-objects.ts';
import { node } from './examples.ts';

const env = (...names: string[]) =>
  `          env:\n${names.map((name) => `            - {name: ${name}, value: "on"}\n`).join('')}`;
const SIDECAR = '        - name: proxy\n          image: mesh/proxy:3\n';

const service = (ports: string) => `apiVersion: v1
kind: Service
metadata:
  name: dns
spec:
  clusterIP: None
  ports:
    - {name: dns-tcp, port: 53, protocol: TCP}
${ports}`;

const GUARDS = `apiVersion: v1
kind: Namespace
metadata:
  name: default
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
spec:
  hard: {requests.cpu: 2, requests.memory: 2Gi}
`;

const gateway = (listeners: string[]) => `apiVersion: example.com/v1
kind: Gateway
metadata:
  name: edge
spec:
  listeners:
${listeners.map((listener) => `    - {${listener}}\n`).join('')}`;

const GATEWAY_FIELDS = `                listeners:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string}
                      port: {type: integer}
`;

export const STRATEGY_EXAMPLES: Example<PlaygroundInputs>[] = [
  {
    title: 'A new image, and a lost sidecar',
    summary: 'A mesh added a container after you read the Deployment. A merge patch replaces the whole list.',
    inputs: playground({
      strategy: 'merge-patch',
      original: deployment('', app('1.4')),
      modified: deployment('', app('1.5')),
      live: deployment('', app('1.4') + SIDECAR),
    }),
  },
  {
    title: 'kubectl apply, three ways',
    summary:
      'It removes the variable that you dropped, keeps the one that someone else added, and sets the replicas back.',
    inputs: playground({
      strategy: 'kubectl-apply',
      original: deployment('  replicas: 2\n', app('1.4', env('CACHE', 'DEBUG'))),
      modified: deployment('  replicas: 2\n', app('1.4', env('CACHE'))),
      live: deployment('  replicas: 6\n', app('1.4', env('CACHE', 'DEBUG', 'TRACING'))),
    }),
  },
  {
    title: 'Switching to Recreate',
    summary:
      'Live holds a default `rollingUpdate` that your file never had. `$retainKeys` clears it; the other patches do not.',
    inputs: playground({
      original: deployment('  strategy:\n    type: RollingUpdate\n', app('1.4')),
      modified: deployment('  strategy:\n    type: Recreate\n', app('1.4')),
      strategy: 'kubectl-apply',
    }),
  },
  {
    title: 'One port over TCP and UDP',
    summary:
      'Strategic merge tells ports apart by number alone. Server-side apply also looks at the protocol.',
    inputs: playground({
      strategy: 'kubectl-apply',
      original: service(''),
      modified: service('    - {name: dns-udp, port: 53, protocol: UDP}\n'),
    }),
  },
  {
    title: 'A conflict with the autoscaler',
    summary: 'Another manager owns `replicas`, so server-side apply answers 409. There are three ways out.',
    inputs: playground({
      strategy: 'apply',
      original: deployment('  replicas: 2\n', app('1.4')),
      modified: deployment('  replicas: 2\n', app('1.5')),
      live: deployment('  replicas: 6\n', app('1.4')),
    }),
  },
  {
    title: 'Stored, but no pods',
    summary: 'The server accepts the Deployment. Pod Security and a quota then refuse its pods.',
    inputs: playground({
      strategy: 'kubectl-apply',
      modified: deployment('  replicas: 2\n', app('1.4')),
      crd: GUARDS,
    }),
  },
  {
    title: 'A custom resource',
    summary:
      'The server refuses strategic patches for custom resources. With markers in the CRD, server-side apply merges their lists.',
    inputs: playground({
      crd: crd('Gateway', 'gateways', GATEWAY_FIELDS),
      original: gateway(['name: http, port: 80']),
      modified: gateway(['name: http, port: 8080']),
      live: gateway(['name: http, port: 80', 'name: metrics, port: 9090']),
    }),
  },
  {
    title: 'A patch of your own',
    summary: 'A misspelt field is dropped, and the server still answers 200.',
    inputs: playground({
      live: node('spec:\n  podCIDR: 10.244.7.0/24\n'),
      patch: 'spec:\n  unscheduleable: true\n',
    }),
  },
  {
    title: 'Plain JSON',
    summary: 'With no `apiVersion` and `kind`, two documents simply give their JSON Patch or merge patch.',
    inputs: playground({
      strategy: 'json-patch',
      format: 'json',
      original: '{\n  "title": "Draft",\n  "tags": ["b", "c"],\n  "private": true\n}\n',
      modified: '{\n  "title": "Final",\n  "tags": ["a", "b", "c"]\n}\n',
    }),
  },
];
