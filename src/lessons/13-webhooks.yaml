title: Defaulting webhooks
summary: Noise in the patch, and the fix that breaks.
minutes: 4
steps:
  - title: More than you asked for
    text: |
      Your defaulter sets `workers`. controller-runtime makes the patch by comparing the raw request with
      your Go value, written out again.
    view: webhook
    inputs:
      goTypes: |
        type QueueSpec struct {
          Workers int  `json:"workers,omitempty"`
          Paused  bool `json:"paused,omitempty"`
        }

        type QueueStatus struct {
          Phase string `json:"phase,omitempty"`
        }
      raw:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders }
        spec: { paused: false, retention: '7d' }
      mutated:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders }
        spec: { workers: 3 }
    panes: [Raw, Approaches]
    point: [{ pane: [Raw, Decoded, Mutated], field: spec }]
    question:
      ask: The Go type has no `retention`. Compared plainly, what becomes of it?
      choices: ['It stays', 'The patch removes it']
      answer: The patch removes it
      because: |
        Decoding dropped it, so the diff removes it, as under “With the opt-out”. Since v0.20,
        controller-runtime leaves out such removals unless you opt out.
    expect: { approach: raw, sends: ['op:remove,path:/spec/retention'] }
  - title: The obvious fix
    text: |
      Why not compare Decoded with Mutated? That patch has only your changes, and no noise.
      Here the user wrote no `spec`.
    inputs: { raw: { apiVersion: example.com/v1, kind: Queue, metadata: { name: orders } } }
    panes: [Raw, Approaches]
    point:
      - { pane: Raw, field: metadata }
      - { pane: [Decoded, Mutated], field: spec }
    question:
      ask: What does the server answer to that patch?
      choices: ['201 Created', '422 Invalid', '500 Internal Error']
      answer: '500 Internal Error'
      because: |
        “Only your changes” adds `/spec/workers`, but the server applies it to Raw, which has no `/spec`. The error does not
        even name your webhook.
    expect: { approach: decoded, verdict: 500 }
