import type { Part } from '../value/part.ts';
import { threeWayPatchType } from './kubectl/client-side-apply.ts';
import { toolSender } from './tools/sender.ts';
import type { Tool } from './tools/tool.ts';

export const ARGO_CD: Part<Tool> = { load: async () => (await import('./argocd/tool.ts')).argoTool };

export const argocd = toolSender(
  'argocd',
  {
    label: 'Argo CD',
    caption:
      'Synced or OutOfSync under each of its three diffs, and then what a sync sends: `kubectl apply`, unless its sync options say otherwise.',
    options: ['release', 'namespace', 'serverSide', 'prune', 'settings'],
    optionLabels: {
      release: 'Application',
      namespace: 'Namespace',
      serverSide: 'ServerSideApply=true',
      prune: 'Prune',
      settings: 'The Application, or its ignoreDifferences and syncOptions',
    },
    paneHints: { original: 'argocd app manifests APP --revision OLD', modified: 'argocd app manifests APP' },
    waitsForCrds: true,
    manager: 'argocd-controller',
    readsAnnotation: true,
    showsSync: true,
  },
  ARGO_CD,
  (type, { serverSide, settings }) =>
    serverSide || settings?.includes('ServerSideApply=true') ? 'apply' : threeWayPatchType(type),
);
