title: Why an overlay is not a strategic patch
summary: kustomize borrows the syntax, and merges by rules of its own.
minutes: 5
steps:
  - title: What the server does
    text: |
      This strategic patch moves a Deployment to `Recreate`. The server reads `$retainKeys`, and clears
      `rollingUpdate`.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      live: &base
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1 } }
          selector: { matchLabels: { app: web } }
          template:
            metadata: { labels: { app: web } }
            spec:
              containers:
                - { name: app, image: 'shop/web:1.4', ports: [{ containerPort: 80, protocol: TCP }] }
      patch: &recreate
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec: { strategy: { $retainKeys: [type], type: Recreate } }
    panes: [Patch, Result]
    point: [{ pane: [Patch, Result], field: spec.strategy }]
    expect: { verdict: 200, storesNo: [rollingUpdate, $retainKeys] }
  - title: The same text as an overlay
    text: |
      kustomize merges files, with no server. Original is now the base, and Modified is that very patch.
    view: playground
    inputs: { strategy: kustomize, original: *base, modified: *recreate }
    panes: [Original, Modified, Result, Why]
    point:
      [
        { pane: [Original, Modified], field: spec.strategy },
        { pane: Result, field: rollingUpdate },
        { pane: Result, field: $retainKeys },
      ]
    question:
      ask: What does `kustomize build` do with `$retainKeys`?
      choices: ['The same as the server', 'It fails', 'It prints it, like any field']
      answer: It prints it, like any field
      because: |
        kustomize does not know that directive, so `rollingUpdate` stays too. Write `rollingUpdate: null`.
    expect: { stores: [$retainKeys, rollingUpdate] }
  - title: A port by its number
    text: |
      You give port 80 a name. For the server, the merge key of `ports` is `containerPort`, and this patch
      would work.
    inputs:
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          { template: { spec: { containers: [{ name: app, ports: [{ containerPort: 80, name: http }] }] } } }
    panes: [Original, Modified, Result, Why]
    point: [{ pane: [Original, Modified, Result], field: ports }]
    question:
      ask: Does the port get its name?
      choices: ['Yes', 'No, and the build fails', 'No, and nothing is said']
      answer: No, and nothing is said
      because: |
        kustomize also goes by `protocol`. With that on one side only, it ignores your item.
    expect: { storesNo: ['name:http'] }
  - title: Spell out both keys
    text: |
      With `protocol` as the base has it, the item merges. An overlay fails in silence, so read what
      `kustomize build` prints.
    inputs:
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          template:
            spec: { containers: [{ name: app, ports: [{ containerPort: 80, protocol: TCP, name: http }] }] }
    panes: [Modified, Result]
    point: [{ pane: [Modified, Result], field: ports }]
    expect: { stores: ['name:http'] }
