import { timeline, type TimelineInputs } from '../../inputs/timeline.ts';
import type { Example } from '../../ui/ViewFrame.tsx';
import { app, deployment } from '../example-objects.ts';

const web = (version: string) => deployment('  replicas: 2\n', app(version));

const settings = (...entries: string[]) => `apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
${entries.map((entry) => `  ${entry}\n`).join('')}`;

const finalizers = (name: string) => `metadata:\n  finalizers:\n    - ${name}\n`;

const FORCING = { action: 'apply', manager: 'deployer', force: true, body: web('1.4') } as const;
const SCALING = {
  action: 'merge-patch',
  manager: 'autoscaler',
  subresource: 'scale',
  body: 'spec:\n  replicas: 6\n',
} as const;

export const OPENING = timeline({
  at: 3,
  steps: [
    { action: 'apply', manager: 'deployer', body: web('1.4') },
    SCALING,
    { action: 'apply', manager: 'deployer', body: web('1.5') },
  ],
});

export const EXAMPLES: Example<TimelineInputs>[] = [
  {
    title: 'The autoscaler and the applier',
    summary: 'The autoscaler takes `replicas`, so the next apply conflicts. Try each way out.',
    inputs: OPENING,
  },
  {
    title: 'A fight',
    summary:
      'The applier forces its count, and the autoscaler sets its own again. Paste `kubectl get -w -o yaml --show-managed-fields` or an audit log to find yours.',
    inputs: timeline({ at: 5, steps: [FORCING, SCALING, FORCING, SCALING, FORCING] }),
  },
  {
    title: 'The finalizer race',
    summary:
      'The garbage collector removes its finalizer. A controller that read the Node before that then puts it back.',
    inputs: timeline({
      at: 4,
      steps: [
        {
          action: 'create',
          manager: 'kubelet',
          body: `apiVersion: v1\nkind: Node\n${finalizers('example.com/drain')}  name: worker-7\n`,
        },
        { action: 'delete', propagation: 'Foreground' },
        { action: 'merge-patch', manager: 'garbage-collector', body: finalizers('example.com/drain') },
        { action: 'merge-patch', manager: 'drainer', body: finalizers('foregroundDeletion') },
      ],
    }),
  },
  {
    title: 'From client-side to server-side apply',
    summary: 'The old manager still owns `theme`, so a plain server-side apply cannot remove it.',
    inputs: timeline({
      at: 3,
      steps: [
        { action: 'kubectl-apply', body: settings('region: north', 'theme: dark') },
        { action: 'apply', manager: 'flux', body: settings('region: north', 'theme: dark') },
        { action: 'apply', manager: 'flux', body: settings('region: north') },
      ],
    }),
  },
  {
    title: 'A naive fake client',
    summary: 'Sent as a strategic patch, the second apply prunes nothing.',
    inputs: timeline({
      at: 2,
      naive: true,
      live: settings('region: north'),
      steps: [
        { action: 'apply', manager: 'operator', body: settings('cache: small', 'debug: verbose') },
        { action: 'apply', manager: 'operator', body: settings('cache: small') },
      ],
    }),
  },
];

export const exampleOn = ({ live, crd, steps }: TimelineInputs) =>
  EXAMPLES.find(
    ({ inputs }) =>
      inputs.live === live && inputs.crd === crd && JSON.stringify(inputs.steps) === JSON.stringify(steps),
  );
