import type { Part } from '../value/part.ts';
import type { About } from './sender.ts';
import { toolSender } from './tools/sender.ts';
import type { Tool } from './tools/tool.ts';

export const HELM_3: Part<Tool> = { load: async () => (await import('./helm/tool.ts')).helm3Tool };
export const HELM_4: Part<Tool> = { load: async () => (await import('./helm/tool.ts')).helm4Tool };

const SHARED = {
  manager: 'helm',
  paneHints: { original: 'helm get manifest RELEASE', modified: 'helm template RELEASE CHART' },
} satisfies Partial<About>;
const LABELS = { release: 'Release', namespace: 'Namespace', takeOwnership: '--take-ownership' };

const clientSide = (type: { origin: string } | undefined) =>
  type?.origin === 'built-in' ? 'strategic-merge-patch' : 'merge-patch';

export const helm3 = toolSender(
  'helm3',
  {
    ...SHARED,
    label: 'Helm 3',
    caption:
      '`helm upgrade`: a three-way patch for built-in kinds. For a custom resource it compares the two charts, and never looks at Live.',
    options: ['release', 'namespace', 'replace', 'takeOwnership'],
    optionLabels: { ...LABELS, replace: '--force' },
  },
  HELM_3,
  clientSide,
);

export const helm4 = toolSender(
  'helm4',
  {
    ...SHARED,
    label: 'Helm 4',
    caption:
      '`helm upgrade` repeats the last method of the release: server-side apply for one that Helm 4 installed, and the patches of Helm 3 otherwise.',
    options: ['release', 'namespace', 'serverSide', 'force', 'replace', 'takeOwnership'],
    optionLabels: {
      ...LABELS,
      serverSide: '--server-side',
      force: '--force-conflicts',
      replace: '--force-replace',
    },
  },
  HELM_4,
  (type, { serverSide }) => (serverSide === false ? clientSide(type) : 'apply'),
);
