title: Status conditions with two controllers
summary: Each controller reports its own condition in one shared list.
minutes: 4
steps:
  - title: The wrong door
    text: A controller reports a full disk on a Node. It patches the main resource.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      live:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7 }
        status: { conditions: [{ type: Ready, status: 'True' }] }
      patch: { status: { conditions: [{ type: DiskFull, status: 'True' }] } }
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: [Live, Patch], field: conditions }
      - { pane: Result, field: 'conditions[type=Ready].type' }
    question:
      ask: What is stored?
      choices: ['Both conditions', 'Only `DiskFull`', 'Only `Ready`']
      answer: Only `Ready`
      because: The main resource ignores `status`, and still answers 200.
    expect: { verdict: 200, stores: ['type:Ready'], storesNo: [DiskFull] }
  - title: The right door, the wrong patch
    text: Now it goes to the `status` subresource, which is set under Options, as a merge patch.
    inputs: { strategy: merge-patch, options: { subresource: status } }
    panes: [Live, Patch, Result, Why]
    point:
      - { pane: [Live, Patch], field: conditions }
      - { pane: Result, field: 'conditions[type=Ready].type' }
      - { pane: Result, field: 'conditions[type=DiskFull].type' }
    question:
      ask: And now?
      choices: ['Both conditions', 'Only `DiskFull`', 'Only `Ready`']
      answer: Only `DiskFull`
      because: Conditions are a list, so the merge patch wipes `Ready`, which is the kubelet’s.
    expect: { stores: [DiskFull], storesNo: ['type:Ready'] }
  - title: Merged by type
    text: Strategic merge tells conditions apart by `type`, so `Ready` stays beside `DiskFull`.
    inputs: { strategy: strategic-merge-patch }
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: conditions }
      - { pane: Result, field: 'conditions[type=Ready].type' }
      - { pane: Result, field: 'conditions[type=DiskFull].type' }
    expect: { stores: [DiskFull, 'type:Ready'] }
  - title: Or own it
    text: |
      Server-side apply does the same, and records that `disk-monitor` owns `DiskFull`. It also works on a custom
      resource, if the CRD marks the list as a map.
    inputs:
      strategy: apply
      patch:
        apiVersion: v1
        kind: Node
        metadata: { name: worker-7 }
        status: { conditions: [{ type: DiskFull, status: 'True' }] }
      options: { subresource: status, manager: disk-monitor, sender: client }
    panes: [Patch, Result]
    point:
      - { pane: Patch, field: conditions }
      - { pane: Result, field: 'conditions[type=Ready].type' }
      - { pane: Result, field: 'conditions[type=DiskFull].type' }
    expect: { stores: [DiskFull, 'type:Ready'] }
