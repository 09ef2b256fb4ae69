import { givesUp } from './kubectl/manifest.ts';
import type { Sender } from './sender.ts';
import type { ToolStep } from './step.ts';

/** It is chosen like a sender, but it builds manifests and sends nothing, so `planRelease` runs it. */
export const kustomize: Sender<ToolStep<'kustomize'>> = {
  about: {
    label: 'kustomize',
    caption:
      'The patches in Modified, laid over the resources in Original. It merges with no server, by rules of its own.',
    shelf: 'overlays',
    options: [],
    paneHints: { original: 'kustomize build BASE', modified: 'cat kustomization.yaml' },
    manager: '',
    takes: 'patch',
    declarative: false,
    overlay: true,
  },
  patchType: () => undefined,
  stepFor: ({ modified }) => ({ action: 'kustomize', object: modified }),
  send() {
    throw givesUp('kustomize sends nothing', {
      message: 'kustomize only builds manifests. Apply its output with another sender.',
    });
  },
};
