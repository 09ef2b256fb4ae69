title: JSON Patch paths
summary: '`~1`, missing parents and `test`.'
minutes: 4
steps:
  - title: A slash in a key
    text: You replace the annotation `example.com/owner`.
    view: playground
    inputs:
      strategy: json-patch
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings, annotations: { example.com/owner: ops } }
        data: { theme: dark }
      patch: [{ op: replace, path: /metadata/annotations/example.com/owner, value: dev }]
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: Live, field: annotations }
      - { pane: Patch, field: path }
    question:
      ask: Does it work?
      choices: ['Yes', 'No']
      answer: 'No'
      because: Each slash starts a new step, so this looks for a key `example.com`.
    expect: { verdict: 422 }
  - title: Escape it
    text: Inside a key, a slash is written `~1` and a tilde `~0`.
    inputs:
      patch: [{ op: replace, path: /metadata/annotations/example.com~1owner, value: dev }]
    panes: [Live, Patch, Result]
    point:
      - { pane: [Live, Result], field: annotations }
      - { pane: Patch, field: path }
    expect: { stores: ['example.com/owner:dev'] }
  - title: A missing parent
    text: You add a label. The object has no labels yet.
    inputs: { patch: [{ op: add, path: /metadata/labels/tier, value: web }] }
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: Live, field: metadata }
      - { pane: Patch, field: path }
    question:
      ask: Does `add` make the `labels` map?
      choices: ['Yes', 'No']
      answer: 'No'
      because: |
        JSON Patch makes no parents. Add `labels` first, as Findings offers, if you know that there are none:
        where there are some, that empties them. A merge patch is safe in both cases.
    expect: { verdict: 422 }
  - title: Guard an index
    text: |
      An index points at whatever stands there now. A `test` before it fails the whole patch if that is not
      what you expect, as here.
    view: playground
    inputs:
      strategy: json-patch
      live:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/backup, example.com/drain] }
      patch:
        - { op: test, path: /metadata/finalizers/0, value: example.com/drain }
        - { op: remove, path: /metadata/finalizers/0 }
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: Live, field: finalizers }
      - { pane: Patch, field: '[op=test]' }
    expect: { verdict: 422, stores: [example.com/backup] }
