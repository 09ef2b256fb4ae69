title: The finalizer race
summary: The 422 about new finalizers, `$deleteFromPrimitiveList`, and what to do on a CRD.
minutes: 4
steps:
  - title: Two controllers clean up
    text: |
      A Node is being deleted. You remove your finalizer, `drain`. Just before, another controller removed
      `dns`, and your copy does not know.
    view: playground
    inputs:
      strategy: merge-patch
      original:
        apiVersion: v1
        kind: Node
        metadata:
          name: worker-7
          finalizers: [example.com/drain, example.com/dns, example.com/backup]
      modified:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/dns, example.com/backup] }
      live:
        apiVersion: v1
        kind: Node
        metadata:
          name: worker-7
          deletionTimestamp: '2025-01-01T12:00:00Z'
          finalizers: [example.com/drain, example.com/backup]
    panes: [Live, Patch, Result, Why]
    point: [{ pane: [Original, Modified, Live, Patch], field: finalizers }]
    question:
      ask: What does the server answer to your merge patch?
      choices: ['200, and both are gone', '409 Conflict', '422 Invalid']
      answer: '422 Invalid'
      because: |
        Your patch holds the whole list, `dns` included. To the server that is a new finalizer on an object
        that is being deleted.
    expect: { verdict: 422 }
  - title: Say what to remove
    text: |
      A strategic patch removes by name: `$deleteFromPrimitiveList` holds the one value to take out.

      `dns` is still sent, in `$setElementOrder`. But that only orders what is there, and adds nothing, so
      the race does not matter.
    inputs: { strategy: strategic-merge-patch }
    panes: [Patch, Result]
    point:
      - { pane: Result, field: finalizers }
      - { pane: Patch, field: $setElementOrder/finalizers }
      - { pane: Patch, field: $deleteFromPrimitiveList/finalizers }
    expect: { verdict: 200, stores: ['finalizers:[example.com/backup]'] }
  - title: On a custom resource
    text: The same race, and the same strategic patch, on a kind that a CRD defines.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      original:
        apiVersion: example.com/v1
        kind: Queue
        metadata:
          name: orders
          finalizers: [example.com/drain, example.com/dns, example.com/backup]
      modified:
        apiVersion: example.com/v1
        kind: Queue
        metadata: { name: orders, finalizers: [example.com/dns, example.com/backup] }
      live:
        apiVersion: example.com/v1
        kind: Queue
        metadata:
          name: orders
          deletionTimestamp: '2025-01-01T12:00:00Z'
          finalizers: [example.com/drain, example.com/backup]
    panes: [Patch, Result]
    point:
      - { pane: [Original, Modified, Live], field: finalizers }
      - { pane: Patch, field: $deleteFromPrimitiveList/finalizers }
    question:
      ask: Does it work here too?
      choices: ['Yes, `finalizers` is in every object', 'No, the server answers 415']
      answer: No, the server answers 415
      because: The server takes no strategic patch for a custom resource, whatever the field.
    expect: { verdict: 415 }
  - title: Lock, and retry
    text: |
      Send a merge patch with the `resourceVersion` that you read. In a race you get 409 and nothing is
      stored. Read again, and repeat the change.

      In controller-runtime that is `MergeFromWithOptimisticLock`.
    inputs: { strategy: merge-patch, options: { lock: true } }
    panes: [Patch, Result]
    point: [{ pane: Patch, field: resourceVersion }]
    expect: { verdict: 409 }
