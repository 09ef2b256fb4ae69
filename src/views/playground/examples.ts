import { playground, type PlaygroundInputs } from '../../inputs/playground.ts';
import type { Example } from '../../ui/ViewFrame.tsx';

export const node = (metadata: string) => `apiVersion: v1
kind: Node
metadata:
  name: worker-7
${metadata}`;

export const OPENING = playground({
  original: node(
    '  finalizers:\n    - karpenter.sh/termination\n    - foregroundDeletion\n    - example.com/backup\n',
  ),
  modified: node('  finalizers:\n    - foregroundDeletion\n    - example.com/backup\n'),
  live: node(
    '  deletionTimestamp: "2025-01-01T12:00:00Z"\n  finalizers:\n    - karpenter.sh/termination\n    - example.com/backup\n',
  ),
});

/** The examples that the first patch needs. The others follow it. */
export const EXAMPLES: Example<PlaygroundInputs>[] = [
  {
    title: 'The finalizer race',
    summary:
      'You remove your finalizer while another writer removes theirs. Strategic merge works; choose Merge patch to see it refused.',
    inputs: OPENING,
  },
];

const TEXTS = ['original', 'modified', 'live', 'patch', 'crd'] as const;

export const exampleOn = (inputs: PlaygroundInputs, examples = EXAMPLES) =>
  examples.find((example) => TEXTS.every((pane) => example.inputs[pane] === inputs[pane]));
