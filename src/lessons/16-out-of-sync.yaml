title: For ever OutOfSync
summary: Argo CD and an autoscaler take turns, and ignoring the field is only half a cure.
minutes: 4
steps:
  - title: Two writers, one field
    text: |
      Git, in Modified, says 2 replicas. An autoscaler has made them 6, so Argo CD reports OutOfSync. You
      press Sync.
    view: playground
    inputs:
      strategy: argocd
      original: &git
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          replicas: 2
          selector: &selector { matchLabels: { app: web } }
          template: &running
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.4' }] }
      modified: *git
      live:
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          annotations:
            argocd.argoproj.io/tracking-id: shop:apps/Deployment:default/web
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"name":"app","image":"shop/web:1.4"}]}}}}
        spec: { replicas: 6, selector: *selector, template: *running }
    panes: [Modified, Live, Result, Why]
    point: [{ pane: [Original, Modified, Live, Result], field: spec.replicas }]
    question:
      ask: How many replicas does the sync store?
      choices: [Two, Six]
      answer: Two
      because: |
        A sync is `kubectl apply`, which sets back whatever the file names. Then the autoscaler scales up,
        and it is OutOfSync again.
    expect: { verdict: 200, stores: ['replicas:2'] }
  - title: Ignore the difference
    text: |
      You add `/spec/replicas` to the Application’s `ignoreDifferences`, here under Options. That
      made it Synced. A week later it is OutOfSync over a new image in Git, and you sync again.
    inputs:
      options:
        settings:
          ignoreDifferences: &ignored [{ group: apps, kind: Deployment, jsonPointers: [/spec/replicas] }]
      modified:
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: web }
        spec:
          replicas: 2
          selector: *selector
          template:
            metadata: { labels: { app: web } }
            spec: { containers: [{ name: app, image: 'shop/web:1.5' }] }
    panes: [Modified, Live, Result, Why]
    point:
      [{ pane: [Modified, Live, Result], field: spec.replicas }, { pane: [Modified, Result], field: image }]
    question:
      ask: How many replicas does this sync store?
      choices: [Two, Six]
      answer: Two
      because: |
        `ignoreDifferences` changes the comparison, and not what is sent. Each release now scales you down.
    expect: { verdict: 200, stores: ['replicas:2', 'shop/web:1.5'] }
  - title: Respect it
    text: |
      With the sync option `RespectIgnoreDifferences=true`, Argo CD copies Live’s value into what it
      applies. The image changes, and the 6 replicas stay.

      These answers follow Argo CD’s source. They were not checked against a running one.
    inputs:
      options:
        settings:
          { ignoreDifferences: *ignored, syncPolicy: { syncOptions: [RespectIgnoreDifferences=true] } }
    panes: [Modified, Result]
    point: [{ pane: [Modified, Result], field: spec.replicas }, { pane: [Modified, Result], field: image }]
    expect: { verdict: 200, stores: ['replicas:6', 'shop/web:1.5'] }
