title: Why `kubectl apply` needs three objects
summary: Two objects cannot tell “I removed it” from “someone else added it”.
minutes: 4
steps:
  - title: Your file against the cluster
    text: |
      Suppose that a tool simply diffed Live against your file. Here Live has `debug`, which you no longer
      want, and `token`, which a controller added.
    view: playground
    inputs:
      strategy: strategic-merge-patch
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark, debug: verbose, token: abc }
      modified:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark }
    panes: [Modified, Live, Patch, Result]
    point: [{ pane: [Modified, Live, Patch, Result], field: data }]
    question:
      ask: Which keys would it remove?
      choices: ['Only `debug`', '`debug` and `token`', Neither]
      answer: '`debug` and `token`'
      because: Both are in the cluster and not in your file. Nothing tells them apart.
    expect: { sends: ['debug:null', 'token:null'] }
  - title: The third object
    text: |
      So kubectl remembers what you last applied, in an annotation. That is Original. It removes what is in
      Original and no longer in your file, and nothing else.
    view: playground
    inputs:
      strategy: kubectl-apply
      original:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark, debug: verbose }
      modified:
        apiVersion: v1
        kind: ConfigMap
        metadata: { name: settings }
        data: { theme: dark }
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: &applied
          name: settings
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"settings"},"data":{"theme":"dark","debug":"verbose"}}
        data: { theme: dark, debug: verbose, token: abc }
    panes: [Original, Modified, Live, Result]
    point: [{ pane: [Original, Modified, Live, Result], field: data }]
    expect: { stores: [token], storesNo: [debug] }
  - title: Changes come from Live
    text: |
      Someone has set `theme` to `light` in the cluster. Your file says `dark`, as it always did.
    inputs:
      live:
        apiVersion: v1
        kind: ConfigMap
        metadata: *applied
        data: { theme: light, debug: verbose, token: abc }
    panes: [Modified, Live, Patch, Result]
    point: [{ pane: [Original, Modified, Live, Patch, Result], field: data.theme }]
    question:
      ask: What is `theme` after you apply?
      choices: ['`dark`', '`light`', 'There is a conflict']
      answer: '`dark`'
      because: |
        Removals come from Original against Modified, but changes come from Live against Modified. Whatever
        your file names is set back, without a word.
    expect: { verdict: 200, stores: ['theme:dark'] }
