import { webhook, type WebhookInputs } from '../../inputs/webhook.ts';
import type { Example } from '../../ui/ViewFrame.tsx';

const goTypes = `type Queue struct {
  metav1.TypeMeta   \`json:",inline"\`
  metav1.ObjectMeta \`json:"metadata,omitempty"\`

  Spec   QueueSpec   \`json:"spec,omitempty"\`
  Status QueueStatus \`json:"status,omitempty"\`
}

type QueueSpec struct {
  Workers int     \`json:"workers,omitempty"\`
  Paused  bool    \`json:"paused,omitempty"\`
  Topics  []Topic \`json:"topics,omitempty"\`
}

type Topic struct {
  Name string \`json:"name"\`
}

type QueueStatus struct {
  Phase string \`json:"phase,omitempty"\`
}
`;

const queue = (rest: string) => `apiVersion: example.com/v1\nkind: Queue\nmetadata:\n  name: orders\n${rest}`;
const DEFAULTED = queue('spec:\n  workers: 3\nstatus: {}\n');

export const OPENING = webhook({
  goTypes,
  raw: queue('spec:\n  paused: false\n  retention: 7d\n'),
  mutated: DEFAULTED,
});

export const EXAMPLES: Example<WebhookInputs>[] = [
  {
    title: 'Noise in the patch',
    summary:
      'The defaulter sets `workers` and nothing else. Every other operation comes from the Go round trip.',
    inputs: OPENING,
  },
  {
    title: 'The fix that breaks',
    summary: 'A patch of only your changes has no noise, but this one needs a `spec` that Raw does not have.',
    inputs: webhook({ goTypes, raw: queue(''), mutated: DEFAULTED }),
  },
  {
    title: 'Nothing to default',
    summary: 'controller-runtime sends no patch when the defaulter changes nothing.',
    inputs: webhook({ goTypes, raw: queue('spec:\n  workers: 5\n  paused: false\n') }),
  },
  {
    title: 'A field on the wrong item',
    summary: 'The defaulter puts a topic first. Go does not know `encrypted`, so it stays at its index.',
    inputs: webhook({
      goTypes,
      raw: queue('spec:\n  topics:\n    - name: payments\n      encrypted: true\n'),
      mutated: queue('spec:\n  topics:\n    - name: audit\n    - name: payments\nstatus: {}\n'),
    }),
  },
  {
    title: 'A default in status',
    summary:
      'With no status subresource, `status` is stored with the rest, and a filter by subresource loses its default.',
    inputs: webhook({
      goTypes,
      hasStatus: false,
      raw: queue('spec:\n  workers: 3\n'),
      mutated: queue('spec:\n  workers: 3\nstatus:\n  phase: Pending\n'),
    }),
  },
];

const TEXTS = ['raw', 'goTypes', 'decoded', 'mutated', 'crd'] as const;

export const exampleOn = (inputs: WebhookInputs) =>
  EXAMPLES.find((example) => TEXTS.every((pane) => example.inputs[pane] === inputs[pane]));
