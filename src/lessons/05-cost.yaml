title: What a strategic patch costs
summary: 'Measured in your browser: microseconds, not milliseconds.'
minutes: 3
steps:
  - title: Is it slower?
    text: |
      A strategic patch has to look at the schema and match list items. People avoid it for fear of the
      cost, so measure it on the removal of a finalizer.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      tab: timings
      original:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/drain, example.com/backup] }
      modified:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7, finalizers: [example.com/backup] }
    panes: [Patch, Why]
    point:
      - { pane: [Original, Modified], field: finalizers }
      - { pane: Patch, field: $setElementOrder/finalizers }
      - { pane: Patch, field: $deleteFromPrimitiveList/finalizers }
    question:
      ask: First the size. Which patch is larger?
      choices: ['The merge patch', 'The strategic patch']
      answer: The strategic patch
      because: |
        It carries two directives, where the merge patch has only the list that remains. Now look at the
        times: both are counted in microseconds, and a request to the server takes milliseconds.
    expect: { sends: [$deleteFromPrimitiveList, $setElementOrder] }
  - title: Where it does matter
    text: |
      The plot under the table grows the list to 10,000 items. This engine’s cost grows with the size. Go’s
      strategic merge grows with its square, so on the server a list of thousands can take seconds.

      For ordinary objects, choose a patch type by what it stores.
    panes: [Why]
