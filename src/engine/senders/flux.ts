import type { Part } from '../value/part.ts';
import { toolSender } from './tools/sender.ts';
import type { Tool } from './tools/tool.ts';

export const FLUX: Part<Tool> = { load: async () => (await import('./flux/tool.ts')).fluxTool };

export const flux = toolSender(
  'flux',
  {
    label: 'Flux',
    caption:
      'A forced server-side apply by kustomize-controller. It first claims whatever kubectl wrote, so hand edits go.',
    options: ['release', 'namespace', 'prune', 'replace', 'settings'],
    optionLabels: {
      release: 'Kustomization',
      namespace: 'Namespace',
      prune: 'spec.prune',
      replace: 'spec.force',
      settings: 'The Flux Kustomization, or its spec',
    },
    paneHints: {
      original: 'flux build kustomization NAME --path OLD',
      modified: 'flux build kustomization NAME --path DIR',
    },
    manager: 'kustomize-controller',
    waitsForCrds: true,
  },
  FLUX,
  () => 'apply',
);
